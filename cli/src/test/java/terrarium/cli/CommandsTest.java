package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CommandsTest {
  @TempDir Path folder;
  private Path replay;
  private Run run;

  @BeforeEach
  void record() {
    replay = folder.resolve("a game.replay.zst");
    run = Run.of("run lunch -T 300 -p ann=cautious,random -s 5 -o %s", replay).succeeded();
  }

  @Test
  void runEndsWithAReadableResult() {
    assertThat(run.out())
        .contains(
            "seed 5: ann, random",
            "person 1:",
            "stolen: ",
            "left: ",
            "Time ran out at tick 300",
            "Replay: " + replay);
  }

  @Test
  void runAndInfoGiveTheSameJson() {
    JsonNode ran = Run.of("run lunch -m 0 -g 0 -T 840 -s 1 --json -o %s", replay).json();
    assertThat(ran.toString())
        .startsWith(
            "{\"game\":\"lunch\",\"seed\":1,\"ticks\":840,\"scores\":[64,64,64,64],\"faults\":0,\"replay\":");
    assertThat(Run.of("info %s --json", replay).json().properties()).containsAll(ran.properties());
  }

  @Test
  void theCommandThatInfoPrintsRecordsTheSameFile() {
    String command = Run.of("info %s --json", replay).json().get("command").asString();
    Run.of(command.replace("terrarium ", "") + " -o %s", folder.resolve("again")).succeeded();
    assertThat(folder.resolve("again")).hasSameBinaryContentAs(replay);
  }

  @Test
  void showGivesMetresAndEqualsTheLineOfAnExport() {
    Run shown = Run.of("show %s --tick 1 --json", replay);
    assertThat(shown.json().at("/entities/person/0").toString())
        .startsWith(
            "{\"id\":0,\"x\":0.707,\"y\":0.707,\"holding\":null,\"visible\":false,\"points\":0");
    assertThat(Run.of("export %s --format jsonl", replay).out().lines().toList())
        .hasSize(301)
        .element(1)
        .isEqualTo(shown.out().strip());
    assertThat(Run.of("show %s --tick 1", replay).out()).contains("0.707 m");
  }

  @Test
  void gamesListsParametersPlayersAndInvariants() {
    assertThat(Run.of("games").out()).contains("lunch");
    assertThat(Run.of("games LUNCH").out()).contains("-T, --time", "cautious", "speed-caps");
  }

  @Test
  void badUsageIsOneLine() {
    Run.of("run lunch -m -1").isRefused("--monkeys", "0 to 10000");
    Run.of("run lunch --ducks 3").isRefused("--ducks");
    Run.of("run lunch -s soon").isRefused("--seed");
    Run.of("run lunch -p nobody").isRefused("nobody", "cautious");
    Run.of("run chess -s 1").isRefused("chess", "lunch");
    Run.of("dance").isRefused("dance");
    Run.of("show %s --tick 301", replay).isRefused("0 to 300");
    Run.of("export %s -o %s", replay, replay).isRefused("replace the input");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"info %s", "show %s --tick 0", "export %s --format jsonl", "view %s --no-open"})
  void aFileThatIsNotAReplayIsOneLine(String command) throws IOException {
    Run.of(command, folder.resolve("absent")).isRefused("absent", "no such file");
    Run.of(command, Files.createFile(folder.resolve("nothing"))).isRefused("nothing", "empty");
    Run.of(command, Files.writeString(folder.resolve("essay"), "Dear reader, this is no replay."))
        .isRefused("essay", "not a Terrarium replay");
  }

  @Test
  void anOutputThatCannotBeWrittenIsStatus3() {
    Run blocked = Run.of("run lunch -T 1 -o %s", replay.resolve("inside-a-file"));
    assertThat(blocked.status()).isEqualTo(3);
    assertThat(blocked.err()).hasLineCount(1).contains("cannot write");
  }

  @ParameterizedTest
  @ValueSource(strings = {"info", "show", "export"})
  void aFullDiskUnderStandardOutputIsStatus3(String command) throws IOException {
    assumeTrue(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
    try (OutputStream full = new FileOutputStream("/dev/full")) {
      assertThat(
              Main.run(
                  full,
                  new PrintStream(OutputStream.nullOutputStream()),
                  command,
                  replay.toString()))
          .isEqualTo(3);
    }
  }
}
