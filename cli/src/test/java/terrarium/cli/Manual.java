package terrarium.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.export.CommandText;

/** Follows a page of the manual as a reader would, with the packaged jar. */
final class Manual {
  /** A fenced block. */
  record Block(String language, String text) {}

  private Manual() {}

  static List<Block> blocksOf(String page) throws IOException {
    return Pattern.compile("(?ms)^```(\\w*)\n(.*?)^```")
        .matcher(Files.readString(Path.of("..", page)))
        .results()
        .map(block -> new Block(block.group(1), block.group(2)))
        .toList();
  }

  /**
   * A page as one script. A block in another language than the shell's is written to the file that
   * its first line names in a comment, or else to the one that is given for that language. A
   * command that is marked {@code # fails} must end with status 1.
   */
  static String scriptOf(String page, Map<String, String> fileByLanguage) throws IOException {
    StringBuilder script = new StringBuilder();
    for (Block block : blocksOf(page)) {
      Matcher named = Pattern.compile("(?://|--|#) (\\S+\\.\\w+)\n").matcher(block.text());
      String file = named.lookingAt() ? named.group(1) : fileByLanguage.get(block.language());
      if (block.language().equals("sh")) {
        script.append(
            block
                .text()
                .replaceAll("(?m)^(.*?) +# fails$", "if $1; then exit 1; else [ \\$? = 1 ]; fi"));
      } else if (file != null) {
        script.append("cat >%s <<'END'\n%sEND\n".formatted(file, block.text()));
      }
    }
    return script.toString();
  }

  /**
   * Runs shell commands, stopping at the first that fails. No viewer is opened, and a class is
   * served in the background until they end.
   */
  static Run run(Path folder, String commands) throws Exception {
    Run.need("sh");
    String jar =
        Run.jar(List.of(), "--").stream()
            .filter(word -> !word.equals("--"))
            .map(CommandText::quote)
            .collect(joining(" "));
    String script =
        "terrarium() { "
            + jar
            + " \"$@\"; }\n"
            + commands
                .replace("./terrarium", "terrarium")
                .replace(" --view", "")
                .replaceAll(
                    "(?m)^terrarium (class serve .*)",
                    Matcher.quoteReplacement("mkfifo address; " + jar)
                        + " $1 >address & trap \"kill \\$!; wait\" EXIT; read -r SERVED <address");
    return Run.ofProgram(folder, List.of("sh", "-ec", script));
  }
}
