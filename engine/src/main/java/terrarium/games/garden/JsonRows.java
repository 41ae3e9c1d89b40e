package terrarium.games.garden;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the objects of one list in a JSON file, each with its line. */
final class JsonRows {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private JsonRows() {}

  /**
   * The list is the whole file, or under this key. The members of an object inside an entry count
   * as the entry's own.
   */
  static List<InputRow> read(TextFile file, String key) {
    try (JsonParser parser = JSON.createParser(file.text())) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        for (String name = parser.nextName();
            name != null && !InputRow.keyOf(name).equals(key);
            name = parser.nextName()) {
          parser.nextToken();
          parser.skipChildren();
        }
        parser.nextToken();
      }
      if (parser.currentToken() != JsonToken.START_ARRAY) {
        throw InputException.at(file.name(), 1, "expected an object with a list named " + key);
      }
      List<InputRow> entries = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        InputRow entry =
            new InputRow(file.name(), parser.currentTokenLocation().getLineNr(), new HashMap<>());
        flatten(JSON.readTree(parser), entry.values());
        entries.add(entry);
      }
      return entries;
    } catch (JacksonException e) {
      throw InputException.at(
          file.name(),
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
          "not valid JSON: "
              + e.getOriginalMessage()
                  .replaceFirst("(?s)( \\((start marker|for)|: enable ).*", ""));
    }
  }

  private static void flatten(JsonNode object, Map<String, String> values) {
    for (Map.Entry<String, JsonNode> member : object.properties()) {
      if (InputRow.keyOf(member.getKey()).matches("nutrient_?coefficients")) {
        flatten(member.getValue(), values);
      } else if (!member.getValue().isNull()) {
        values.put(
            InputRow.keyOf(member.getKey()),
            member.getValue().isString()
                ? member.getValue().asString()
                : member.getValue().toString());
      }
    }
  }
}
