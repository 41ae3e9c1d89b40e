package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.match.Match;

class AntsPlayersTest {
  @Tag("slow")
  @Test
  void championOutscoresAHoarderThatRobsItsHill() {
    int lead = 0;
    for (int seed = 1001; seed <= 1008; seed++) {
      int[] scores = Matches.scores("ants", "champion,ants/hoarder.macro", seed, "");
      lead += scores[0] - scores[1];
    }
    assertThat(lead).isPositive();
  }

  @Tag("slow")
  @Test
  void leftAloneChampionAverages180FoodByRound10000(@TempDir Path folder) throws IOException {
    Path idle = Files.writeString(folder.resolve("idle.macro"), "start = >.");
    assertThat(
            IntStream.rangeClosed(1001, 1010)
                .map(seed -> Matches.scores("ants", "champion," + idle, seed, "rounds=10000")[0])
                .sum())
        .isGreaterThanOrEqualTo(10 * 180);
  }

  @Tag("slow")
  @Test
  void championKeepsNineTenthsOfItsFoodFromARaiderThatTakesHalfOfForagers() {
    assertThat(raidsOn("champion").kept()).isGreaterThan(0.9);
    assertThat(raidsOn("forager").kept()).isLessThan(0.5);
  }

  @Test
  void championGathersOnAHillTooSmallForItsStore() {
    int[] scores =
        Matches.scores("ants", "champion,random", 1, "world=ants/yard.world rounds=1500");
    assertThat(scores[0]).isGreaterThan(scores[1]);
  }

  private static AntsRaid raidsOn(String colony) {
    AntsRaid raids = AntsRaid.NONE;
    for (int seed = 1001; seed <= 1003; seed++) {
      try (Match match = Matches.start("ants", colony + ",raider", seed, "rounds=50000")) {
        raids = raids.plus(AntsRaid.on(match, 0));
      }
    }
    return raids;
  }
}
