package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Makes an author's mistakes in {@code new-game}'s project, and builds it with Maven. */
@Tag("slow")
@Timeout(600)
class NewGameIT {
  private static final String GOLDEN = "theRulesAreThoseOfTheGoldenReplays";

  @TempDir Path project;

  @BeforeEach
  void makeTheProject() throws Exception {
    Run.need("mvn");
    Run.ofJar(project, "new-game sprint .").succeeded();
  }

  private void change(String role, String old, String changed) throws IOException {
    Path file = project.resolve("src/main/java/sprint/Sprint" + role + ".java");
    assertThat(file).content().contains(old);
    Files.writeString(file, Files.readString(file).replace(old, changed));
  }

  /** The prefix sets the environment. */
  private Run maven(String prefix, String options) throws Exception {
    return Run.ofProgram(
        project, List.of("sh", "-c", prefix + " mvn --batch-mode verify " + options));
  }

  private String failuresOf(String tests) throws Exception {
    Run run = maven("CI=true", "-Dtest='" + tests + "'");
    assertThat(run.status()).as(run.out()).isNotZero();
    assertThat(run.out()).contains("[ERROR] Failures:");
    return run.out().substring(run.out().indexOf("[ERROR] Failures:"));
  }

  @Test
  void aStrideWithNoLimitFailsTheContractAndTheProperty() throws Exception {
    change("Rules", "Math.min(wanted, MAX_STRIDE)", "wanted");
    assertThat(failuresOf("Sprint*"))
        .containsPattern(
            "arbitraryActionsBreakNoInvariantAndVerify.* players arbitrary,arbitrary: .*invariant stride")
        .contains("aRacerRunsUpToThreeSquaresIfItHasTheEnergy");
  }

  @Test
  void aChangedNumberFailsTheGoldenReplayUntilTheRulesVersionIsRaised() throws Exception {
    change("Rules", "ENERGY_FROM_REST = 4", "ENERGY_FROM_REST = 5");
    assertThat(failuresOf("Sprint*"))
        .contains(GOLDEN, "sprint-v1.replay.zst", "raise rulesVersion to 2")
        .containsPattern("aRacerRunsUpToThreeSquaresIfItHasTheEnergy.*squares run");

    change("Game", "return 1;\n  }\n\n  /** Each", "return 2;\n  }\n\n  /** Each");
    Path golden = project.resolve("golden/sprint-v2.replay.zst");
    assertThat(failuresOf("*#" + GOLDEN)).contains("had no golden replay", "mvn test");
    assertThat(golden).doesNotExist();

    assertThat(maven("unset CI;", "-Dtest=SprintContractTest").succeeded().out())
        .contains("Skipped: 1");
    assertThat(golden).exists();
    assertThat(maven("CI=true", "-Dtest=SprintContractTest").succeeded().out())
        .contains("Skipped: 0");
  }

  @Test
  void aBrokenInvariantNamesTheSeedThePlayersAndAReplayToOpen() throws Exception {
    change("Rules", "Math.min(MAX_ENERGY, energy.get(racer) + ENERGY_FROM_REST)", "MAX_ENERGY + 1");
    String failures = failuresOf("*#everyBuiltIn*");
    assertThat(failures)
        .containsPattern("sprint, seed 7, players random,random: tick \\d+, .*invariant energy");

    Matcher command = Pattern.compile("terrarium view (.*)").matcher(failures);
    assertThat(command.find()).as(failures).isTrue();
    assertThat(Manual.run(project, "terrarium info " + command.group(1)).out())
        .contains("invariant energy");
  }

  @Test
  void aCopyThatForgetsARandomStreamFailsTheContract() throws Exception {
    change("Rules", "copy.weather.continueFrom(weather);", "");
    assertThat(failuresOf("*#aSimulation*")).contains("a copy has another future");
  }

  @Test
  void aLimitThatOnlyIdlePlayersReachIsGoldenToo() throws Exception {
    change("Rules", "TICKS_PER_SQUARE = 5", "TICKS_PER_SQUARE = 6");
    assertThat(failuresOf("*#" + GOLDEN))
        .contains("sprint-v1-idle.replay.zst", "raise rulesVersion to 2");
  }
}
