package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class MomentsTest {
  @TempDir Path folder;

  private Path play(String name, String setting) {
    Path file = folder.resolve(name + ".replay.zst");
    Run.of("run " + setting + " -s 1 -o %s", file).succeeded();
    return file;
  }

  @Test
  void aSeatsViewIsOfTheTickBeforeAndItsAnswerIsInTheProtocolsShape() throws IOException {
    Path file = play("a", "lunch -T 9 -f 2 -p ann=" + Players.java(folder, "", "") + ",idle");
    JsonNode moment = Run.of("show %s --tick 4 --as ann --json", file).json();
    assertThat(moment.propertyNames())
        .containsExactly("replay", "tick", "seat", "actor", "view", "action");
    assertThat(moment.at("/view/people/0/position/x").asDouble()).isEqualTo(3);
    assertThat(moment.get("action"))
        .hasToString("{\"type\":\"move\",\"to\":{\"x\":50.0,\"y\":0.0}}");
    assertThat(Run.of("show %s --tick 4 --as 1", file).succeeded().out())
        .startsWith("To decide tick 4, seat 1 (idle) was shown")
        .endsWith("and answered {\"type\":\"wait\"}\n");

    assertThat(Run.of("export %s --format decisions", folder).succeeded().out()).hasLineCount(18);
    Path ann = folder.resolve("ann.jsonl");
    for (int time = 0; time < 2; time++) {
      Run.of("export %s --format decisions --seat ann -o %s", file, ann).succeeded();
    }
    assertThat(Files.readAllLines(ann)).hasSize(9).element(3).isEqualTo(moment.toString());
    Run.of("export %s --format decisions --seat anne", file).isRefused("named ann, idle");
  }

  @Test
  void whatHasNoViewSaysWhy() {
    Path ants = play("ants", "ants --rounds 5 -p random --thin");
    Run.of("show %s --tick 3 --as 0", ants).isRefused("the last time before was at tick 1");
    Run.of("show %s --tick 1 --as random", ants).isRefused("several seats", "[0, 1]");
    Path fork = folder.resolve("fork.replay.zst");
    Run.of("fork %s --at 1 -o %s", ants, fork).succeeded();
    Path hidden = folder.resolve("hidden.replay.zst");
    Run.of("share %s -o %s", fork, hidden).succeeded();
    Run.of("show %s --tick 1 --as 0", hidden).isRefused("no views", "hides the brain");
    Run.of("export %s --format decisions", hidden).isRefused("no views", "hides the brain");
  }

  @Test
  void eachCellIsADecisionOfItsOwn() {
    Path file = play("cells", "slather -n 3 --max-turns 2 -p random");
    List<String> all =
        Run.of("show %s --tick 1 --as 0 --json", file).succeeded().out().lines().toList();
    assertThat(all).hasSize(3);
    assertThat(Run.of("show %s --tick 1 --as 0 --actor 2 --json", file).out().strip())
        .isIn(all)
        .contains("\"actor\":2");
    Run.of("show %s --tick 1 --as 0 --actor 9", file).isRefused("actor 9");
  }
}
