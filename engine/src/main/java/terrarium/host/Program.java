package terrarium.host;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.game.TimeLimits;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.player.Seat;

/** A command that speaks the player protocol. It is run without a shell. */
record Program(List<String> words) {
  private static final Pattern PIECE =
      Pattern.compile(
          "\\G(?:(\\s+)|'([^']*)'|\"((?:[^\"\\\\]|\\\\.)*+)\"|\\\\(.)|([^\\s'\"\\\\]+))",
          Pattern.DOTALL);

  /** Splits a command as a POSIX shell would, with quotes and backslashes but no expansion. */
  static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    int end = 0;
    for (Matcher piece = PIECE.matcher(command + " "); piece.find(); end = piece.end()) {
      if (piece.group(1) == null) {
        String quoted =
            piece.group(3) == null ? null : piece.group(3).replaceAll("\\\\([\"\\\\$`])", "$1");
        String text =
            Stream.of(piece.group(2), quoted, piece.group(4), piece.group(5))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        word = (word == null ? new StringBuilder() : word).append(text);
      } else if (word != null) {
        words.add(word.toString());
        word = null;
      }
    }
    if (end <= command.length() || word != null || words.isEmpty()) {
      throw new InputException(
          "exec:"
              + command
              + (words.isEmpty() && command.isBlank()
                  ? " needs a command after it"
                  : " has a quote that is not closed; write a comma in it as \\,"));
    }
    return words;
  }

  static Program parse(String command) {
    Program program = new Program(split(command));
    if (!exists(program.words.get(0))) {
      throw new InputException(
          "exec:"
              + command
              + ": there is no program "
              + program.words.get(0)
              + "; check its name, the PATH, and that it is executable");
    }
    return program;
  }

  static boolean exists(String name) {
    String searched =
        name.contains("/") || name.contains(File.separator)
            ? ""
            : Objects.toString(System.getenv("PATH"), "");
    return Stream.of(searched.split(File.pathSeparator, -1))
        .flatMap(
            folder ->
                Stream.of(
                    new File(folder.isEmpty() ? null : folder, name),
                    new File(folder.isEmpty() ? null : folder, name + ".exe")))
        .anyMatch(file -> file.isFile() && file.canExecute());
  }

  /** Its script, if it has one, or else the program itself. */
  Path script() {
    String named =
        words.stream()
            .skip(1)
            .filter(word -> word.matches("[\\w./-]+\\.\\w+"))
            .findFirst()
            .orElse(words.get(0));
    return Path.of(named);
  }

  /** The command without absolute paths, which say more about a machine than a replay should. */
  String label() {
    return words.stream()
        .map(
            word ->
                word.matches("(?s).*[\\s'\"\\\\].*")
                    ? "..."
                    : word.replaceAll("(^|[=:])(/[^/:]+)+/", "$1"))
        .collect(joining(" "));
  }

  Entrant.Launcher launcher(UnaryOperator<TimeLimits> limits) {
    return new Entrant.Launcher() {
      @Override
      public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
        return new ProcessController<>(
            words,
            new Protocol<>(game, seat),
            seat,
            limits.apply(game.timeLimits(setup.settings())));
      }
    };
  }
}
