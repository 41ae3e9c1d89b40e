package terrarium.cli.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Sorted lines under sorted headings. A line has a name, and every value that was seen for it. */
final class Snapshot {
  private final Map<String, Map<String, Set<String>>> sections = new TreeMap<>();

  void add(String heading) {
    sections.putIfAbsent(heading, new TreeMap<>());
  }

  void add(String heading, String name, String... values) {
    sections
        .computeIfAbsent(heading, unused -> new TreeMap<>())
        .computeIfAbsent(name, unused -> new TreeSet<>())
        .addAll(List.of(values));
  }

  /** Each key's path and type, as in {@code .seats[].name: string}. */
  void addKeys(String heading, JsonNode json) {
    addKeys(heading, "", json, text -> "string");
  }

  /** As {@link #addKeys}, for JSON whose strings are words that programs compare with. */
  void addKeysAndWords(String heading, JsonNode json) {
    addKeys(heading, "", json, JsonNode::toString);
  }

  private void addKeys(
      String heading, String path, JsonNode json, Function<JsonNode, String> ofString) {
    if (json.isEmpty()) {
      String type =
          switch (json.getNodeType()) {
            case STRING -> ofString.apply(json);
            case NUMBER -> json.isIntegralNumber() ? "integer" : "decimal";
            case BOOLEAN -> "boolean";
            default -> json.toString();
          };
      add(heading, path.isEmpty() ? "." : path, type);
    } else if (json.isArray()) {
      json.forEach(
          item ->
              addKeys(heading, path + "[" + item.path("kind").asString("") + "]", item, ofString));
    } else {
      json.forEachEntry((key, value) -> addKeys(heading, path + "." + key, value, ofString));
    }
  }

  void assertEqualTo(String name) throws IOException {
    StringBuilder text = new StringBuilder();
    sections.forEach(
        (heading, lines) -> {
          text.append(text.isEmpty() ? "" : "\n").append(heading).append('\n');
          lines.forEach(
              (line, values) -> {
                String seen = String.join(" | ", values);
                text.append("  ").append(line).append(seen.isEmpty() ? "\n" : ": " + seen + "\n");
              });
        });
    Path file = Path.of("../samples/snapshot", name);
    if (System.getenv("TERRARIUM_UPDATE_SNAPSHOT") != null) {
      Files.writeString(file, text);
    }
    assertThat(file)
        .as("if this change is meant, run samples/update-snapshot")
        .hasContent(text.toString());
  }
}
