package terrarium.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.export.CommandText;

@Tag("slow")
class NewGameIT {
  @TempDir Path folder;

  /** Runs the page's shell blocks in order, in one shell. */
  @Test
  void theWalkThroughEndsWithAGameThatIsVerifiedAndRunInATournament() throws Exception {
    Run.need("mvn");
    String terrarium =
        Run.jar(List.of(), "%s", "ARGUMENTS").stream()
            .map(CommandText::quote)
            .collect(joining(" "));
    String script =
        Pattern.compile("(?s)```sh\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/adding-a-game.md")))
            .results()
            .map(block -> block.group(1).replace(" --view", ""))
            .collect(joining());
    String said =
        Run.ofProgram(
                folder,
                List.of(
                    "sh",
                    "-ec",
                    "terrarium() { " + terrarium.replace("ARGUMENTS", "\"$@\"") + "; }\n" + script))
            .succeeded()
            .out();
    assertThat(said)
        .contains("Tests run: 6, Failures: 0, Errors: 0", "0: [0, 0]", "sprint: 20 of 20 matches")
        .doesNotContain("a fault", "faults,");
    assertThat(
            Files.readString(folder.resolve("sprint/race.html")).contains("The picture of sprint"))
        .as("the page holds the picture")
        .isTrue();
  }
}
