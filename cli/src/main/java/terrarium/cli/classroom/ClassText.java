package terrarium.cli.classroom;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import terrarium.classroom.client.ClassClient;
import terrarium.cli.Terminal;
import tools.jackson.databind.JsonNode;

/** The server's answers, in words. */
final class ClassText {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss z", Locale.ROOT);

  private ClassText() {}

  /** In this machine's zone; a dash for none. */
  static String time(JsonNode instant) {
    return instant.isMissingNode()
        ? "-"
        : TIME.format(Instant.parse(instant.asString()).atZone(ZoneId.systemDefault()));
  }

  static boolean isIn(JsonNode thing, String... states) {
    return List.of(states).contains(thing.path("state").asString());
  }

  static String report(JsonNode thing) {
    return thing.path("report").asString("").replace("\t", "  ").indent(2).stripTrailing();
  }

  static String players(JsonNode match) {
    return match
        .path("players")
        .valueStream()
        .map(
            player ->
                player.path("name").asString()
                    + (player.has("version") ? "@" + player.path("version") : ""))
        .collect(joining(", "));
  }

  static String scores(JsonNode match) {
    return match
        .path("scores")
        .valueStream()
        .map(score -> score.isNull() ? "none" : score.toString())
        .collect(joining(", "));
  }

  static String parameters(JsonNode values) {
    return values.isEmpty()
        ? "the game's defaults"
        : values
            .propertyStream()
            .map(each -> each.getKey() + "=" + each.getValue().asString())
            .collect(joining(", "));
  }

  static String pageOf(ClassClient client, JsonNode thing) {
    return client.page("?replay=" + thing.path("replay").asString());
  }

  static void printJson(Terminal terminal, JsonNode answer) {
    terminal.print(answer.toString());
  }
}
