package terrarium.cli.classroom;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.api.ApiJson;
import terrarium.classroom.api.PracticeAnswer;
import terrarium.classroom.api.ShareAnswer;
import terrarium.cli.Terminal;

/** The server's answers, in words. */
final class ClassText {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss z", Locale.ROOT);

  private ClassText() {}

  /** In this machine's zone; a dash for none. */
  static String time(@Nullable Instant instant) {
    return instant == null ? "-" : TIME.format(instant.atZone(ZoneId.systemDefault()));
  }

  static String word(Enum<?> state) {
    return state.name().toLowerCase(Locale.ROOT);
  }

  static String report(@Nullable String report) {
    return Objects.toString(report, "").replace("\t", "  ").indent(2).stripTrailing();
  }

  static String players(PracticeAnswer match) {
    return match.players().stream()
        .map(player -> player.name() + (player.version() == null ? "" : "@" + player.version()))
        .collect(joining(", "));
  }

  static List<String> scores(PracticeAnswer match) {
    return match.scores() == null
        ? List.of()
        : match.scores().stream().map(score -> Objects.toString(score, "none")).toList();
  }

  static String parameters(Map<String, String> values) {
    return values.isEmpty()
        ? "the game's defaults"
        : values.entrySet().stream()
            .map(each -> each.getKey() + "=" + each.getValue())
            .collect(joining(", "));
  }

  /** Each parameter once, with all the values that it has. */
  static String grid(List<Map<String, String>> settings) {
    Map<String, Set<String>> values = new LinkedHashMap<>();
    settings.forEach(
        setting ->
            setting.forEach(
                (name, value) ->
                    values.computeIfAbsent(name, unseen -> new LinkedHashSet<>()).add(value)));
    Map<String, String> listed = new LinkedHashMap<>();
    values.forEach((name, all) -> listed.put(name, String.join("/", all)));
    return parameters(listed);
  }

  static String recipient(ShareAnswer share) {
    return Objects.toString(share.to(), "the class");
  }

  static void printJson(Terminal terminal, Record answer) {
    terminal.print(ApiJson.MAPPER.writeValueAsString(answer));
  }
}
