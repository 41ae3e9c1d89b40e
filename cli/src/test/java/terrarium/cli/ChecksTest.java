package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import terrarium.check.Trials;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.Point;

class ChecksTest {
  /** The tests' player walks east at a metre a second. */
  private static final String STAY_NEAR =
      "-- Stay near.\nSELECT tick, id, x\nFROM person\nWHERE x > 6;\n";

  @TempDir Path folder;

  private Path check(String name, String sql) throws IOException {
    Files.createDirectories(folder.resolve("checks"));
    return Files.writeString(folder.resolve("checks/" + name + ".sql"), sql);
  }

  private Path walker() throws IOException {
    return Players.java(folder, "", "");
  }

  private Run play(String name, String options) {
    return Run.of(
        "run lunch -f 2 -s 1 -o %s " + options, folder.resolve("played/" + name + ".replay.zst"));
  }

  private static String failed(Run run) {
    assertThat(run.status()).as(run.out() + run.err()).isEqualTo(Status.CHECK_FAILED);
    return run.out();
  }

  @Test
  void aFailureHasItsNameItsCountItsFirstRowAndTheCommandThatOpensIt() throws IOException {
    check("near", "\uFEFF" + STAY_NEAR.replace("\n", "\r\n"));
    check("no-faults", "FROM faults");
    String options = "-p " + walker() + " --thin --check " + folder.resolve("checks");
    assertThat(failed(play("a", "-T 9 " + options)))
        .endsWith(
            """
            Check near: FAILED, with 6 rows
              First: tick 7, id 0, x 7.0
              terrarium view %s --tick 7
            Check no-faults: ok
            """
                .formatted(folder.resolve("played/a.replay.zst")));
    assertThat(play("b", "-T 6 --json " + options).json().get("ticks").asInt()).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          -- Café~SELECT tick~FORM person WHERE x > 1 | 3 | syntax error
          SELECT tick~FROM person~WHERE | 3 | syntax error
          SELECT tick~FROM person~WHERE z > 1 | 3 | "z"
          SELECT tick~FROM people | 2 | the tables are matches
          -- Nothing yet | 1 | one SELECT
          FROM person; FROM monkey | 1 | one SELECT
          COPY person TO '@/out.csv' | 1 | one SELECT
          ATTACH '@/out.csv' | 1 | one SELECT
          SELECT *~FROM read_text('@/secret.csv') | 2 | read_text
          SELECT (SELECT count(*) FROM glob('@/*')) | 1 | glob
          FROM range((SELECT count(*) FROM glob('@/*'))) | 1 | glob
          FROM '@/secret.csv' | 1 | secret.csv
          """)
  void aCheckThatCannotRunIsBadInputBeforeAnyMatchIsPlayed(String sql, int line, String cause)
      throws IOException {
    Files.writeString(folder.resolve("secret.csv"), "key\nhunter2\n");
    Path check = check("bad", sql.replace("~", "\n").replace("@", folder.toString()));
    Run run = play("a", "-T 3 --check " + check);
    run.isRefused(check + ":" + line + ": ", cause);
    assertThat(run.err()).doesNotContain("hunter2");
    assertThat(folder.resolve("played")).doesNotExist();
    assertThat(folder.resolve("out.csv")).doesNotExist();
  }

  @Test
  void verifyRunsACheckOnEachMatchUnlessItIsAboutThemAll() throws Exception {
    for (int time = 6; time <= 8; time++) {
      play("t" + time, "-T " + time + " -p " + walker()).succeeded();
    }
    Run.of("run slather --max-turns 2 -o %s", folder.resolve("played/cells.replay.zst"))
        .succeeded();
    check("near", STAY_NEAR);
    check("one-at-a-time", "SELECT count(*) AS n FROM matches HAVING n > 1");
    check("few", "-- all matches\nSELECT count(*) AS n FROM matches HAVING n > 1");
    Path report = folder.resolve("report.xml");
    assertThat(
            failed(
                Run.of(
                    "verify %s --check %s --junit %s",
                    folder.resolve("played"), folder.resolve("checks"), report)))
        .contains(
            "4 of 4 replays verified",
            "Check near: FAILED, with 6 rows in 2 replays",
            "t7.replay.zst --tick 7",
            "Check one-at-a-time: ok",
            "Check few: FAILED, with 1 row\n  First: n 4\n");
    Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
    assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(4 + 3);
    assertThat(xml.getElementsByTagName("failure").getLength()).isEqualTo(2);
  }

  @Test
  void testChecksTodaysMatchAndTakesNoneThatFailsAsItsBaseline() throws IOException {
    play("a", "-T 9 -p me=idle").succeeded();
    Path file = folder.resolve("played/a.replay.zst");
    byte[] before = Files.readAllBytes(file);
    Path near = check("near", STAY_NEAR);
    Run.of("test %s --check %s", file, near).succeeded();
    Path report = folder.resolve("report.xml");
    assertThat(
            failed(
                Run.of(
                    "test %s --seat me=%s --update --check %s --junit %s",
                    file, walker(), near, report)))
        .contains("it fails the check near", ".today.replay.zst --tick 7");
    assertThat(file).hasBinaryContent(before);
    assertThat(report)
        .content()
        .contains("name=\"near on " + file + "\"><failure message=\"Check near: FAILED");
    assertThatThrownBy(() -> Trials.assertNoWorse(file, near, "me=" + walker()))
        .hasMessageContaining("First: tick 7");
    LunchPlayer east = view -> LunchAction.moveTo(new Point(50, 0));
    Trials.play("lunch", Map.of("time", "6"), 1, () -> east, near);
    assertThatThrownBy(() -> Trials.play("lunch", Map.of("time", "7"), 1, () -> east, near))
        .hasMessageContaining("FAILED, with 4 rows");
  }

  @Test
  void huntShrinksToTheSmallestMatchThatStillFailsTheCheck() throws IOException {
    Path found = folder.resolve("found.replay.zst");
    Path near = check("near", STAY_NEAR);
    Run run = Run.of("hunt lunch -p %s -T 1..50 -s 1..9 --check %s -o %s", walker(), near, found);
    assertThat(failed(run)).contains("Check near: FAILED, with 1 row\n", found + " --tick 7");
    assertThat(run.err()).contains("--time 7 --family 1 --monkeys 0 --geese 0");
  }
}
