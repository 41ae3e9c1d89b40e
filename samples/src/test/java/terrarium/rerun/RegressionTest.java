package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static terrarium.rerun.Recordings.replacing;
import static terrarium.samples.Matches.GAMES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.analysis.sql.Checks;
import terrarium.check.Regression;
import terrarium.check.RegressionRule;

class RegressionTest {
  private final Recordings files;

  RegressionTest(@TempDir Path folder) {
    files = new Recordings(folder);
  }

  private static final String QUIET = "time=300 family=1 monkeys=0 geese=0";

  @TempDir Path kept;

  private Regression regression(SeatAssignment assignment, RegressionRule rule) throws IOException {
    return new Regression(GAMES, assignment, rule, new Checks(List.of(), GAMES), kept);
  }

  private List<Regression.Case> test(
      Path path, boolean onlyIfWorse, boolean update, String... seats) throws IOException {
    Regression regression =
        regression(replacing(seats), new RegressionRule(onlyIfWorse, update, false, false));
    return regression.run(regression.prepare(path), done -> {});
  }

  @Test
  void anUnchangedMatchPassesAndSaysWhoOnlyRepeated() throws IOException {
    Path file = files.supplied("lunch", "ann=cautious", QUIET);
    Regression.Case result = test(file, false, false).get(0);
    assertThat(result.result()).isEqualTo(Regression.Result.PASSED);
    assertThat(result.detail()).startsWith("ann only repeated");
  }

  @Test
  void aStrictTestFailsUnlessEverySeatsCodeIsRun() throws IOException {
    Path file = files.supplied("lunch", "ann=cautious", QUIET);
    Regression unsupplied = regression(replacing(), new RegressionRule(true, true, false, true));
    Regression.Case failed = unsupplied.run(List.of(file), done -> {}).get(0);
    assertThat(failed.result()).isEqualTo(Regression.Result.FAILED);
    assertThat(failed.repeaters()).containsExactly("ann");
    Regression supplied =
        regression(replacing("ann=cautious"), new RegressionRule(true, false, false, true));
    assertThat(supplied.run(List.of(file), done -> {}).get(0).result())
        .isEqualTo(Regression.Result.PASSED);
  }

  @Test
  void aChangeFailsAtItsTickAndLeavesTheFile() throws IOException {
    Path file = files.full("lunch", "cautious", QUIET);
    byte[] before = Files.readAllBytes(file);
    Regression.Case result = test(file, false, false, "0=idle").get(0);
    assertThat(result.result()).isEqualTo(Regression.Result.FAILED);
    assertThat(result.detail()).startsWith("tick 1, action 0").contains("scores [");
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void updateWritesTodaysMatchAndKeepsAFileThin() throws IOException {
    Path file = files.thin("lunch", "cautious", QUIET);
    assertThat(test(file, false, true, "0=idle").get(0).result())
        .isEqualTo(Regression.Result.UPDATED);
    assertThat(file).hasSameBinaryContentAs(files.thin("lunch", "idle", QUIET));
  }

  @Test
  void noWorsePassesAHigherScoreAndFailsALowerOne() throws IOException {
    assertThat(test(files.full("lunch", "idle", QUIET), true, false, "0=cautious").get(0).result())
        .isEqualTo(Regression.Result.PASSED);
    assertThat(test(files.full("lunch", "cautious", QUIET), true, false, "0=idle").get(0).detail())
        .startsWith("seat 0 scored 0, and had scored");
  }

  @Test
  void inAFolderAFileWithoutTheSeatIsSkippedAndOneThatIsNoReplayFails() throws IOException {
    Path with = files.full("lunch", "ann=idle", "time=5");
    Path without = files.full("lunch", "bob=idle", "time=5");
    Path empty = files.newFile();
    assertThat(test(files.folder(), false, false, "ann=idle"))
        .extracting(result -> Map.entry(result.file(), result.result()))
        .containsExactlyInAnyOrder(
            Map.entry(with, Regression.Result.PASSED),
            Map.entry(without, Regression.Result.SKIPPED),
            Map.entry(empty, Regression.Result.FAILED));
    assertThatThrownBy(() -> test(files.folder(), false, false, "eve=idle"))
        .hasMessageContaining("no seat eve");
  }
}
