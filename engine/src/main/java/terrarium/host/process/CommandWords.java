package terrarium.host.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.host.files.OperatingSystem;

/** Splits the command that follows {@code exec:} into its words. */
public final class CommandWords {
  private static final Pattern PIECE =
      Pattern.compile(
          "\\G(?:(\\s+)|'([^']*)'|\"((?:[^\"\\\\]|\\\\.)*+)\"|\\\\(.)|([^\\s'\"\\\\]+))",
          Pattern.DOTALL);

  private CommandWords() {}

  /**
   * Splits a command as a POSIX shell would, with quotes and backslashes but no expansion. On
   * Windows a backslash is part of a path, unless a space or a quote follows it.
   */
  public static List<String> split(String command) {

    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    int end = 0;
    for (Matcher piece = PIECE.matcher(command + " "); piece.find(); end = piece.end()) {
      if (piece.group(1) == null) {
        String quoted =
            piece.group(3) == null
                ? null
                : piece
                    .group(3)
                    .replaceAll(OperatingSystem.IS_WINDOWS ? "\\\\(\")" : "\\\\([\"\\\\$`])", "$1");
        String escaped =
            OperatingSystem.IS_WINDOWS && piece.group().matches("\\\\[^\\s'\"]")
                ? piece.group()
                : piece.group(4);
        String text =
            Stream.of(piece.group(2), quoted, escaped, piece.group(5))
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
}
