package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Sha256;

/** No output replaces an input, or a file of another kind. */
class OutputsTest {
  private static final String BOT =
      "import terrarium.games.lunch.*; public class Bot implements LunchPlayer {"
          + " public LunchAction act(LunchView view) { return Helper.ACTION; } }";

  @TempDir static Path folder;

  @BeforeAll
  static void writeInputs() throws IOException {
    Files.createDirectories(folder.resolve("bot"));
    Files.writeString(folder.resolve("bot/Bot.java"), BOT);
    Files.writeString(
        folder.resolve("bot/Helper.java"),
        "class Helper { static terrarium.games.lunch.LunchAction ACTION; }");
    Files.writeString(folder.resolve("bot/weights.txt"), "1 2 3");
    Files.writeString(folder.resolve("bot/bot.sh"), "cat");
    Files.writeString(
        folder.resolve("plan.json"), "{game: lunch, players: [random], lineups: self-play}");
    Files.copy(Path.of("../samples/garden/small.csv"), folder.resolve("small.csv"));
    Files.copy(Path.of("../samples/coins/target/coins.jar"), folder.resolve("coins.jar"));
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("bot"));
    Files.writeString(
        folder.resolve("cup.yaml"),
        "{game: ants, players: [random, forager], params: {rounds: 1}, seeds: 1, isolation: shared}");
    run("run lunch -T 5 -s 1 -o @replays/a.replay.zst").succeeded();
    run("run lunch -T 5 -s 2 -o @replays/sub/a.replay.zst").succeeded();
  }

  /** Each {@code @} stands for the folder. */
  private static Run run(String command) {
    return Run.of(command.replace("@", "%s/"), Collections.nCopies(8, folder).toArray());
  }

  private static Map<Path, String> contents() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).collect(Collectors.toMap(file -> file, Sha256::of));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run lunch -p @bot/Bot.java -o @bot/Bot.java",
        "run lunch -p @bot/Bot.java -o @link/Helper.java",
        "run lunch -p @bot/Bot.java -o @new/../bot/Bot.java",
        "run lunch -p @bot -o @bot/weights.txt",
        "run lunch -p exec:sh\t@bot/bot.sh -o @bot/bot.sh",
        "run garden --nursery @small.csv -o @small.csv",
        "run garden --nursery @small.csv --save-layout @small.csv",
        "run coins --game-path @coins.jar -o @coins.jar",
        "hunt lunch -p @bot -o @bot/Bot.java",
        "fork @replays/a.replay.zst --at 1 -o @replays/a.replay.zst",
        "fork @replays/a.replay.zst --at 1 --seat 0=@bot -o @bot/Bot.java",
        "test @replays --junit @replays/sub/a.replay.zst",
        "test @replays --seat 0=@bot --junit @bot/Helper.java",
        "export @replays/a.replay.zst -o @coins.jar --game-path @coins.jar",
        "export @replays/a.replay.zst --format parquet -o @replays/a.replay.zst",
        "export @replays --format html -o @.",
        "repair @replays/a.replay.zst -o @replays/a.replay.zst",
        "share @replays -o @replays",
        "share @replays -o @replays/sub",
        "share @replays/a.replay.zst -o @replays",
        "tournament @plan.json -o @."
      })
  void aCommandThatWouldIsRefusedAndChangesNothing(String command) throws IOException {
    Map<Path, String> before = contents();
    run(command).isRefused("would replace the input");
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void twoOutputsCannotShareAName() {
    run("run garden -o @both --save-layout @both").isRefused("two outputs");
  }

  @Test
  void anEarlierReplayOrReportInAPlayersFolderIsReplaced() {
    for (int time = 0; time < 2; time++) {
      run("run lunch -T 5 -p @bot -o @bot/last").succeeded();
      run("test @bot/last -p @bot --junit @bot/report.xml").succeeded();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "run lunch -T 5 -o OUT/thesis.tex, thesis.tex",
    "run garden -p random -T 1 -o OUT/a --save-layout OUT/package.json, package.json",
    "fork @replays/a.replay.zst --at 1 -o OUT/notes, notes",
    "repair @replays/a.replay.zst -o OUT/notes, notes",
    "remark @replays/a.replay.zst --tick 1 --text a -o OUT/notes, notes",
    "test @replays --junit OUT/pom.xml, pom.xml",
    "export @replays/a.replay.zst -o OUT/Bot.java, Bot.java",
    "export @replays/a.replay.zst --format csv -o OUT/marks.csv, marks.csv",
    "export @replays/a.replay.zst --format html -o OUT/cv.html, cv.html",
    "export @replays/a.replay.zst --format replay -o OUT/notes, notes",
    "export @replays --format html -o OUT, index.html",
    "export @replays --format html -o OUT, icon.svg",
    "export @replays --format html -o OUT, api/library"
  })
  void aFileOfAnotherKindIsReplacedOnlyByForceAndAnEarlierOutputAlways(
      String command, String name, @TempDir Path out) throws IOException {
    String whole = command.replace("OUT", out.toString());
    Path own = out.resolve(name);
    Files.createDirectories(own.getParent());
    Files.writeString(own, "{\"my\": \"work\"}");
    run(whole).isRefused(name, "--force");
    try (Stream<Path> files = Files.walk(out)) {
      assertThat(files.filter(Files::isRegularFile)).containsExactly(own);
    }
    assertThat(own).hasContent("{\"my\": \"work\"}");
    run(whole + " --force").succeeded();
    run(whole).succeeded();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "export @replays/a.replay.zst --format parquet -o OUT/notes, notes",
    "export @replays --format csv -o OUT, seats.csv",
    "export @replays --format parquet -o OUT, seats.parquet",
    "tournament @cup.yaml -j 1 -o OUT, plan.json"
  })
  void theSameHoldsForTablesAndTournaments(String command, String name, @TempDir Path out)
      throws IOException {
    aFileOfAnotherKindIsReplacedOnlyByForceAndAnEarlierOutputAlways(command, name, out);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"download replay 1", "download standings one", "download handins", "practise"})
  void aClassIsNotAskedForWhatWouldReplaceAnotherKindOfFile(String command) {
    run("class " + command + " -o @small.csv").isRefused("small.csv", "--force");
  }

  @Test
  void forceNeverReplacesAnInput() {
    run("run lunch -p @bot -o @bot/weights.txt --force").isRefused("would replace the input");
  }

  @Test
  void anEmptyFileIsReplaced(@TempDir Path out) throws IOException {
    Run.of("run lunch -T 5 -o %s", Files.createFile(out.resolve("made"))).succeeded();
  }

  @Test
  void forceSharesBesideOtherReplaysAndNeverDeletesThem(@TempDir Path home) throws IOException {
    Path ours = home.resolve("ours");
    Path out = home.resolve("out");
    Run.of("run lunch -T 2 -o %s", ours.resolve("a.replay.zst")).succeeded();
    Run.of("run lunch -T 3 -o %s", out.resolve("mine.replay.zst")).succeeded();
    byte[] mine = Files.readAllBytes(out.resolve("mine.replay.zst"));
    Run.of("share %s -o %s", ours, out).isRefused("mine.replay.zst", "--force");
    for (int time = 0; time < 2; time++) {
      Run.of("share %s -o %s --force", ours, out).succeeded();
    }
    assertThat(out.resolve("a.replay.zst")).exists();
    assertThat(out.resolve("mine.replay.zst")).hasBinaryContent(mine);
  }
}
