package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.check.Trials;
import tools.jackson.databind.JsonNode;

/** What {@code test} does by default, and what it tells of a failure. */
class BaselinesTest {
  @TempDir Path folder;
  private Path baseline;

  private Path player(String statements) throws IOException {
    return Players.java(Files.createTempDirectory(folder, "player"), statements, "");
  }

  @BeforeEach
  void record() throws IOException {
    baseline = folder.resolve("base/a.replay.zst");
    Run.of("run lunch -T 9 -f 1 -s 1 -p me=%s -o %s", player(""), baseline).succeeded();
  }

  @Test
  void aSeatWhosePlayerWasNotSuppliedFails() {
    Path report = folder.resolve("report.xml");
    Run run = Run.of("test %s --no-worse --junit %s", baseline, report);
    assertThat(run.status()).isEqualTo(Status.CHECK_FAILED);
    assertThat(report).content().contains("failures=\"1\"", "give -p me=PLAYER");
    assertThat(Run.of("test %s --no-strict", baseline).succeeded().err())
        .contains("me was not tested");
    assertThatThrownBy(() -> Trials.assertNoWorse(baseline)).hasMessageContaining("no player");
    assertThatThrownBy(() -> Trials.assertUnchanged(baseline)).hasMessageContaining("no player");
  }

  @Test
  void anUpdateKeepsRemarksAndTakesANewFaultOnlyByForce() throws IOException {
    Path remarked = folder.resolve("remarked.replay.zst");
    Run.of("remark %s --tick 4 --text Why? -o %s", baseline, remarked).succeeded();
    byte[] before = Files.readAllBytes(remarked);
    Path dying = player("System.exit(1);");
    Run refused = Run.of("test %s -p me=%s --update", remarked, dying);
    assertThat(refused.status()).isEqualTo(Status.CHECK_FAILED);
    assertThat(refused.out()).contains("new fault (first: exit at tick 1)", "--force");
    assertThat(remarked).hasBinaryContent(before);

    assertThat(Run.of("test %s -p me=%s --update --force", remarked, dying).succeeded().out())
        .contains("1 updated");
    JsonNode info = Run.of("info %s --json", remarked).json();
    assertThat(info.get("faults").asInt()).isOne();
    assertThat(info.at("/remarks/0/text").asString()).isEqualTo("Why?");
  }

  @Test
  void aFailureKeepsTodaysMatchOnceAndShowsTheLogAtTheFirstDifference() throws IOException {
    Path changed =
        player("System.out.println(\"at \" + view.tick()); if (at(view, 5)) return null;");
    String told = Run.of("test %s -p me=%s", baseline, changed).out();
    assertThat(told).contains("5  me[0]: at 5").doesNotContain("at 6");
    Matcher command = Pattern.compile("terrarium view (\\S+) (\\S+) --tick 5").matcher(told);
    assertThat(command.find()).as(told).isTrue();
    assertThat(command.group(1)).isEqualTo(baseline.toString());
    assertThat(Run.of("diff %s %s", baseline, command.group(2)).out()).contains("tick 5,");
    assertThat(Run.of("test %s -p me=%s", baseline, changed).out()).isEqualTo(told);

    Files.move(Path.of(command.group(2)), baseline.resolveSibling("a.today.replay.zst"));
    assertThat(Run.of("test %s -p me=%s", baseline.getParent(), player("")).succeeded().out())
        .endsWith("\n1 passed\n");
  }

  @Test
  void checkingAPlayerWarnsOfItsRefusedActions() throws IOException {
    Path player =
        player(
            "if (view.tick() > 1) return view.tick() == 2 ? LunchAction.CANCEL : LunchAction.EAT;");
    assertThat(
            Run.of("check-player lunch %s -T 9 -f 1 --isolation shared", player).succeeded().out())
        .contains(
            "Warning: the rules refused 8 of its actions; the commonest reason is: hands empty");
  }
}
