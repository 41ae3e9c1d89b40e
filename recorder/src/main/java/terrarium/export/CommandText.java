package terrarium.export;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.host.files.OperatingSystem;
import terrarium.replay.Header;

/** Commands as a user would type them. */
public final class CommandText {
  private CommandText() {}

  /** The command that plays the same setting, with built-in players if all were. */
  public static String toRun(Header header) {
    List<String> words = new ArrayList<>(List.of("terrarium", "run", header.setup().game()));
    header
        .setup()
        .settings()
        .values()
        .forEach(
            (name, value) -> {
              if (!value.equals("false")) {
                words.add("--" + name);
              }
              if (!value.equals("false") && !value.equals("true")) {
                words.add(value);
              }
            });
    List<String> players =
        header.seats().stream()
            .map(
                seat ->
                    (seat.name().equals(seat.player()) ? "" : seat.name() + "=")
                        + seat.player().replace(",", "\\,"))
            .toList();
    words.addAll(
        List.of("-p", String.join(",", players), "-s", Long.toString(header.setup().seed())));
    if (header.setup().secretSeed()) {
      words.add("--secret-seed");
    }
    header.seats().stream()
        .flatMap(
            seat ->
                seat.settings().entrySet().stream()
                    .map(
                        setting -> seat.name() + "." + setting.getKey() + "=" + setting.getValue()))
        .distinct()
        .forEach(setting -> words.addAll(List.of("--set", setting)));
    return words.stream().map(CommandText::quote).collect(joining(" "));
  }

  /** The command that opens one replay, or two side by side, at a tick if there is one. */
  public static String toView(@Nullable Integer tick, Path... replays) {
    return Stream.of(replays)
            .map(file -> quote(file.toString()))
            .collect(joining(" ", "terrarium view ", ""))
        + (tick == null ? "" : " --tick " + tick);
  }

  /** A word as this system's shell must be given it: a POSIX one, or cmd. */
  public static String quote(String word) {
    if (OperatingSystem.IS_WINDOWS) {
      // A run of backslashes is doubled where a quote follows it.
      return word.matches("[\\w./\\\\=:+-]+")
          ? word
          : '"' + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"';
    }
    return word.matches("[\\w./=,:@+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
