package terrarium.server;

import terrarium.match.Violation;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/** Writes the answers under {@code /api/}, alike for a server and for an exported site. */
final class AnswerJson {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .addModule(new SimpleModule().addSerializer(Violation.class, ToStringSerializer.instance))
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .build();

  private AnswerJson() {}

  static byte[] bytesOf(Object answer) {
    return MAPPER.writeValueAsBytes(answer);
  }
}
