package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class StealFirstTest {
  /** It hides its food only once three monkeys are within reach. */
  private static final String LAST_MOMENT =
      """
      long near = view.monkeys().stream().filter(m -> m.position().distanceTo(view.me().position()) <= 5).count();
      if (view.bag().held() != null) return near >= 3 ? LunchAction.PUT_BACK : LunchAction.EAT;
      if (near == 0 && view.bag().timer() == 0) return LunchAction.takeOut(Item.COOKIE);
      if (at(view, view.tick())) return LunchAction.WAIT;
      """;

  @TempDir Path folder;

  private int scoreOf(Path player, String options) {
    Path replay = folder.resolve("a.replay.zst");
    JsonNode result =
        Run.of(
                "run lunch -f 1 -T 1500 -m 30 -g 0 -s 1 --json -p %s -o %s" + options,
                player,
                replay)
            .json();
    Run.of("verify %s", replay).succeeded();
    return result.at("/scores/0").asInt();
  }

  @Test
  void hidingAtTheLastMomentIsInTimeOnlyIfAnimalsStealFirst() throws IOException {
    Path player = Players.java(folder, LAST_MOMENT, "");
    assertThat(scoreOf(player, "")).isZero();
    assertThat(scoreOf(player, " --steal-first")).isEqualTo(4);
  }

  @Test
  @Tag("slow")
  void addingItToATournamentPlaysOnlyTheMatchesThatHaveItOn() throws IOException {
    Path results = folder.resolve("results");
    assertThat(play("", results).err()).contains("Playing 2 of 2");
    assertThat(play(", steal-first: off", results).err()).contains("Playing 0 of 2");
    assertThat(play(", steal-first: [no, yes]", results).err()).contains("Playing 2 of 4");
    assertThat(
            Run.of("standings %s --json", results)
                .json()
                .get("settings")
                .findValuesAsString("steal-first"))
        .containsExactly("false", "true");
    assertThat(
            Run.of(
                    "query %s %s --format csv",
                    results, "SELECT count(*) FROM matches WHERE NOT steal_first")
                .succeeded()
                .out()
                .lines())
        .endsWith("2");
  }

  private Run play(String more, Path results) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: lunch, players: [cautious], lineups: self-play, seeds: 1..2, params: {time: 20"
                + more
                + "}}");
    return Run.of("tournament %s -o %s", file, results).succeeded();
  }
}
