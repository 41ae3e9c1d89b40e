package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AntsCommandsTest {
  @TempDir Path folder;

  private Path record(String name, String options, Object... values) {
    Path file = folder.resolve(name);
    Run.of(
            "run ants -s 4 --rounds 60 " + options + " -o %s",
            Stream.concat(Stream.of(values), Stream.of(file)).toArray())
        .succeeded();
    return file;
  }

  @Test
  void thePrintedWorldIsThatOfItsSeed() throws IOException {
    Path world =
        Files.writeString(folder.resolve("w.world"), Run.of("ants world -s 4").succeeded().out());
    Run.of("diff %s %s", record("given", "--world %s", world), record("made", "-p champion"))
        .succeeded();
  }

  @Tag("slow")
  @Test
  void showRecoversWhatOnlyATraceStores() {
    Path plain = record("plain", "-p forager");
    assertThat(Run.of("export %s", plain).out()).doesNotContain("resting");
    assertThat(Run.of("show %s --tick 50 --json", plain).out())
        .contains("resting")
        .isEqualTo(
            Run.of("show %s --tick 50 --json", record("traced", "-p forager --trace")).out());
  }

  @Test
  void shareRemovesTheSourceOfABuiltInBrainAndLeavesACopyThatVerifies() {
    Path file = record("r", "-p forager");
    assertThat(Players.notesOf(file, 0)).contains("SOURCE");
    Run.of("share %s -o %s", file, folder.resolve("shared")).succeeded();
    Run.of("verify %s", folder.resolve("shared")).succeeded();
    assertThat(Players.notesOf(folder.resolve("shared"), 0)).isEmpty();
  }

  @Test
  void aReplacedColonyRestartsAtState0() throws IOException {
    Path counter = Files.writeString(folder.resolve("count.ant"), "Drop 1\nDrop 2\nDrop 2\n");
    Run.of(
            "fork %s --at 30 --seat 0=%s -p %s -o %s",
            record("r", "-p %s", counter), counter, counter, folder.resolve("fork"))
        .succeeded();
    assertThat(
            Run.of("show %s --tick 31 --json", folder.resolve("fork")).json().at("/entities/ant"))
        .allMatch(
            ant ->
                ant.get("state").asInt() == (ant.get("colour").asString().equals("red") ? 1 : 2));
  }

  @Test
  void badInputIsOneLine() throws IOException {
    Run.of("run ants -p %s", Files.writeString(folder.resolve("a.ant"), "Drop 1\nMove 0 7\n"))
        .isRefused("a.ant:2", "no state 7");
    Run.of("run ants --world %s", Files.writeString(folder.resolve("w.world"), "1\n1\n?"))
        .isRefused("w.world:3");
    Run.of("ants dump %s", "../samples/golden/lunch.replay.zst").isRefused("Ants replay");
    Run.of("ants").isRefused("subcommand");
  }
}
