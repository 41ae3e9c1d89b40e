package terrarium.server;

import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Writes the answers under {@code /api/}, alike for a server and for an exported site. */
final class AnswerJson {
  private static final JsonMapper MAPPER =
      JsonMapper.builder().enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN).build();

  private AnswerJson() {}

  static JsonNode treeOf(Object answer) {
    return MAPPER.valueToTree(answer);
  }

  static byte[] bytesOf(Object answer) {
    return MAPPER.writeValueAsBytes(answer);
  }
}
