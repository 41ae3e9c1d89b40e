package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentWorldPlayersTest {
  /** The full comparison in docs/performance.md plays 50. */
  private static final int GENERATED = Integer.getInteger("terrarium.environments", 6);

  /** All those of the 50 in which champion is not ahead, with its share of grazer's score. */
  private static final Map<Integer, Double> BEHIND =
      Map.of(1013, 0.603, 1017, 0.997, 1035, 0.998, 1043, 0.995);

  @TempDir Path folder;

  /** The seeds are those of docs/performance.md, and the means are of release 1's champion. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "desert, 1031, 1.05",
    "hunting-ground, 8080, 1.5",
    "oasis, 24091, 1.5",
    "orchard, 17867, 1.5",
    "thicket, 7290, 1.5"
  })
  void championBeatsItsFirstReleaseAndGrazerWhoBeatsRandom(
      String environment, int released, double lead) {
    double[] means =
        meanScores(Path.of("agentworld/Environments/" + environment + ".env"), 2001, 20);
    assertThat(means[0]).isGreaterThan(lead * released);
    assertThat(means[1]).isStrictlyBetween(means[2], means[0]);
  }

  @ParameterizedTest
  @CsvSource({"0, 70", "0, 70 70 70", "0, 20 70", "0, 70 20 5", "1, 70", "0, 0 70", "2, 70 0 90"})
  void championThrivesOnPlantsThatAreNeverOrHardlyBare(int incubation, String blooms)
      throws IOException {
    String text =
        """
        DEFINE SIZE-X: 9 DEFINE SIZE-Y: 12 DEFINE DEFAULT-ENERGY: 90 DEFINE SIMULATION-LENGTH: 120
        DEFINE VEGETATION FREQUENCY: 0.25 INCUBATION: %d BLOOM: %s
        """
            .formatted(incubation, blooms);
    double[] means = meanScores(Files.writeString(folder.resolve("lush.env"), text), 1001, 2);
    assertThat(means[0]).isGreaterThan(2000).isGreaterThan(0.9 * means[1]);
  }

  @Tag("slow")
  @Test
  void championBeatsGrazerInEveryGeneratedEnvironmentButFourThatAreNamed() throws IOException {
    for (int seed = 1001; seed <= 1000 + GENERATED; seed++) {
      Path file = Files.writeString(folder.resolve(seed + ".env"), GeneratedEnvironment.of(seed));
      double[] means = meanScores(file, 1001, 10);
      System.out.printf("environment %d: champion %.0f, grazer %.0f%n", seed, means[0], means[1]);
      if (BEHIND.containsKey(seed)) {
        assertThat(means[0] / means[1])
            .as("environment %d", seed)
            .isCloseTo(BEHIND.get(seed), within(0.001));
      } else {
        assertThat(means[0]).as("environment %d", seed).isGreaterThan(means[1]);
      }
    }
  }

  private static double[] meanScores(Path environment, int firstSeed, int seeds) {
    double[] means = new double[3];
    for (int seed = firstSeed; seed < firstSeed + seeds; seed++) {
      int[] scores =
          Matches.scores(
              "agentworld", "champion,grazer,random", seed, "environment=" + environment);
      for (int seat = 0; seat < means.length; seat++) {
        means[seat] += scores[seat] / (double) seeds;
      }
    }
    return means;
  }
}
