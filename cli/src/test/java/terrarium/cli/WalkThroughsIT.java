package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows the pages that a newcomer starts with, in an empty folder, with the jar alone. */
@Tag("slow")
@Timeout(600)
class WalkThroughsIT {
  @TempDir Path folder;

  private String follow(String script) throws Exception {
    return Manual.run(folder, script).succeeded().out();
  }

  @Test
  void theReadmesThreeUsesWork() throws Exception {
    String page = Manual.scriptOf("README.md", Map.of());
    String uses =
        page.substring(page.indexOf("./terrarium new-player"))
            .replace("samples/", Path.of("../samples").toAbsolutePath() + "/");
    assertThat(follow(uses))
        .containsSubsequence("copy.replay.zst", "Contribution", "monkey_theft", "robbed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "python"})
  void aStudentEndsWithAnAcceptedPlayerThatBeatsRandom(String language) throws Exception {
    Run.need("bwrap");
    Run.need("python3");
    String course =
        """
        terrarium class init course --game lunch --groups ann
        terrarium class serve course --port 0
        """;
    String page =
        Manual.scriptOf(
                "docs/tutorial.md",
                Map.of(
                    language,
                    language.equals("java")
                        ? "picnicker/src/main/java/MyPlayer.java"
                        : "picnicker/player.py"))
            .replace("lunch picnicker", "lunch picnicker --language " + language)
            .replace("-T 1200", language.equals("java") ? "-T 1200" : "-T 300")
            .replace("--matches 100", language.equals("java") ? "--matches 100" : "--matches 30")
            .replace("https://class.example", "$SERVED")
            .replace("YOUR_KEY", "$(terrarium class key course ann)");
    assertThat(follow(course + page)).contains("Hiding the", "accepted");
    for (int seed = 1; seed <= 5; seed++) {
      assertThat(score(folder.resolve("picnicker"), seed)).isGreaterThan(2 * score("random", seed));
    }
  }

  @Test
  void aRuleOfTheStudentsOwnFailsAtAMomentWhichBecomesAPassingTest() throws Exception {
    Run.need("mvn");
    String said = follow(Manual.scriptOf("docs/regression.md", Map.of()));
    assertThat(said).contains("Tests run: 4, Failures: 2", "Tests run: 4, Failures: 0");
    Manual.blocksOf("docs/regression.md").stream()
        .filter(block -> block.language().equals("text"))
        .forEach(block -> assertThat(said).contains(block.text()));
  }

  private int score(Object player, int seed) {
    return Run.of("run lunch -p %s -s %s --json -o %s", player, seed, folder.resolve("r"))
        .json()
        .at("/scores/0")
        .asInt();
  }

  @Test
  void anInstructorPublishesARoundAndLearnsWhyAGroupLost() throws Exception {
    Run.need("bwrap");
    Run.need("python3");
    String said =
        follow(
            Manual.scriptOf("docs/instructor.md", Map.of("yaml", "course/class.yaml"))
                .replace("--port 8080", "--port 0")
                .replace("http://127.0.0.1:8080", "$SERVED"));
    assertThat(said).contains("24 of 24 matches", "Contribution", "published");
    assertThat(said.substring(said.lastIndexOf("stolen"))).containsSubsequence("ann", "house");
  }

  @Test
  void anAuthorEndsWithAGameThatIsVerifiedAndRunInATournament() throws Exception {
    Run.need("mvn");
    assertThat(follow(Manual.scriptOf("docs/adding-a-game.md", Map.of())))
        .contains(
            "Tests run: 10, Failures: 0, Errors: 0, Skipped: 0",
            "0: [0, 0]",
            "sprint: 20 of 20 matches")
        .doesNotContain("a fault", "faults,");
    assertThat(
            Files.readString(folder.resolve("sprint/race.html")).contains("The picture of sprint"))
        .as("the page holds the picture")
        .isTrue();
  }
}
