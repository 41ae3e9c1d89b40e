package terrarium.cli.promises;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What the product offers, as lines of the form {@code SUBJECT: FACT}. A line states one fact, so
 * that adding to the product only adds lines.
 */
final class Promises {
  private static final String REQUIRES = ": requires ";

  private final SortedSet<String> lines = new TreeSet<>();

  /** Something that users may rely on. It may never go. */
  void offer(String subject, String fact) {
    lines.add(subject + ": " + fact);
  }

  /** Something that users must supply. It may go, but a released subject may not gain one. */
  void require(String subject, String what) {
    lines.add(subject + REQUIRES + what);
  }

  /** Each key's path and type, as in {@code .seats[].name string}. */
  void offerKeys(String subject, JsonNode json) {
    offerKeys(subject, "", json, text -> "string");
  }

  /** As {@link #offerKeys}, for JSON whose strings are words that programs compare with. */
  void offerKeysAndWords(String subject, JsonNode json) {
    offerKeys(subject, "", json, JsonNode::toString);
  }

  private void offerKeys(
      String subject, String path, JsonNode json, Function<JsonNode, String> describeString) {
    String type =
        switch (json.getNodeType()) {
          case STRING -> describeString.apply(json);
          case NUMBER -> json.isIntegralNumber() ? "integer" : "decimal";
          case BOOLEAN -> "boolean";
          case ARRAY -> "array";
          case OBJECT -> "object";
          default -> "null";
        };
    offer(subject, (path.isEmpty() ? "." : path) + " " + type);
    if (json.isArray()) {
      for (JsonNode item : json) {
        offerKeys(subject, path + "[" + item.path("kind").asString("") + "]", item, describeString);
      }
    }
    json.properties()
        .forEach(
            member ->
                offerKeys(
                    subject, path + "." + member.getKey(), member.getValue(), describeString));
  }

  SortedSet<String> lines() {
    return lines;
  }

  /** The ways in which these lines break those of a release. */
  List<String> breaches(Collection<String> released) {
    Set<String> subjects = released.stream().map(Promises::subjectOf).collect(Collectors.toSet());
    return Stream.concat(
            released.stream()
                .filter(line -> !line.contains(REQUIRES) && !lines.contains(line))
                .map(line -> "gone or changed: " + line),
            lines.stream()
                .filter(line -> line.contains(REQUIRES) && !released.contains(line))
                .filter(line -> subjects.contains(subjectOf(line)))
                .map(line -> "new demand on users: " + line))
        .toList();
  }

  private static String subjectOf(String line) {
    return line.split(": ", 2)[0];
  }
}
