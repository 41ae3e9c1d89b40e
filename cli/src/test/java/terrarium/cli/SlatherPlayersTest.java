package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SlatherPlayersTest {
  @TempDir Path folder;

  private Run play(Object player) {
    return Run.of(
            "run slather -n 3 --max-turns 75 -s 1 -p %s,random -o %s", player, folder.resolve("r"))
        .succeeded();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "calls++ % 2, 1",
    "shared++ % 2, 1",
    "Math.random(), 0",
    "view.random().nextDouble(), 0"
  })
  void aPlayerThatRemembersIsReportedOnce(String dx, int faults) throws IOException {
    play(
        Files.writeString(
            folder.resolve("Sly.java"),
            """
        import terrarium.games.slather.*;
        public class Sly implements SlatherPlayer {
          static int shared;
          int calls;
          public SlatherAction act(SlatherView view) { return SlatherAction.move($DX, 0, 0); }
        }"""
                .replace("$DX", dx)));
    JsonNode seat = Run.of("info %s --json", folder.resolve("r")).json().at("/seats/0");
    assertThat(seat.get("faults").asInt()).isEqualTo(faults);
    assertThat(seat.at("/firstFault/cause").asString("hidden_state")).isEqualTo("hidden_state");
    Run.of("verify %s", folder.resolve("r")).succeeded();
  }

  @Test
  void aCoursePlayerSeesItsPlaceReadsItsResourceAndMayRemember() throws IOException {
    Path home = Files.createDirectories(folder.resolve("slather/g1"));
    Files.writeString(home.resolve("speed.cfg"), "0.5");
    Files.writeString(
        home.resolve("Player.java"),
        """
        package slather.g1;
        import java.util.*;
        import slather.sim.*;
        public class Player implements slather.sim.Player {
          static int calls;
          double speed;
          public void init(double d, int t, int side) { speed = Double.parseDouble(new Scanner(getClass().getResourceAsStream("speed.cfg")).next()); }
          public Move play(Cell me, byte memory, Set<Cell> cells, Set<Pherome> points) {
            points.clear();
            System.out.println(me.getPosition().x + " " + memory);
            return me.getDiameter() >= Cell.reproduce_size ? new Move(true, memory, memory) : new Move(new Point(speed, calls++ % 2 / 10.0), (byte) -2);
          }
        }""");
    assertThat(play(home).out()).contains("species 0: 6 cells").doesNotContain("fault");
    double x =
        Run.of("show %s --tick 9 --json", folder.resolve("r"))
            .json()
            .at("/entities/cell/0/x")
            .asDouble();
    assertThat(Players.notesOf(folder.resolve("r"), 0)).contains("10 LOG " + x + " -2");
    Run.of("fork %s --at 5 --seat 1=spreader", folder.resolve("r"))
        .isRefused("a player for every seat");
  }
}
