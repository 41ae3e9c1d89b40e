package terrarium.server;

import java.io.OutputStream;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Writes the answers under {@code /api/}, alike for a server and for an exported site. */
final class AnswerJson {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private AnswerJson() {}

  static JsonNode treeOf(Object answer) {
    return MAPPER.valueToTree(answer);
  }

  /** It leaves the stream open. */
  static void write(Object answer, OutputStream out) {
    MAPPER.writeValue(out, answer);
  }
}
