package terrarium.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terrarium.export.CommandText;

/** Follows a page of the manual as a reader would, with the packaged jar. */
final class Manual {
  /** A fenced block, and the heading above it. */
  record Block(String heading, String language, String text) {}

  private Manual() {}

  static List<Block> blocksOf(String page) throws IOException {
    List<Block> blocks = new ArrayList<>();
    String heading = "";
    Matcher part =
        Pattern.compile("(?ms)^#+ ([^\n]*)|^```(\\w*)\n(.*?)^```")
            .matcher(Files.readString(Path.of("..", page)));
    while (part.find()) {
      if (part.group(1) == null) {
        blocks.add(new Block(heading, part.group(2), part.group(3)));
      } else {
        heading = part.group(1);
      }
    }
    return blocks;
  }

  /** Runs shell commands, stopping at the first that fails. No viewer is opened. */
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
            + commands.replace("./terrarium", "terrarium").replace(" --view", "");
    return Run.ofProgram(folder, List.of("sh", "-ec", script));
  }
}
