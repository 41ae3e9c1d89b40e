package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentWorldPlayersTest {
  /** The full comparison in docs/performance.md plays more environments, on more seeds. */
  private static final int GENERATED = Integer.getInteger("terrarium.environments", 6);

  private static final int GENERATED_SEEDS = Integer.getInteger("terrarium.seeds", 3);

  /** The means of its champion on the seeds of the test below. */
  private static final Map<String, Integer> RELEASE_1_SCORES =
      Map.of(
          "desert", 859, "hunting-ground", 4583, "oasis", 27188, "orchard", 13171, "thicket", 7430);

  @TempDir Path folder;

  @Tag("slow")
  @Test
  void championAveragesAFifthMoreThanInRelease1AndGrazerBeatsRandom() {
    double meanRatio = 0;
    for (Map.Entry<String, Integer> released : RELEASE_1_SCORES.entrySet()) {
      double[] means =
          meanScores(Path.of("agentworld/Environments/" + released.getKey() + ".env"), 3);
      assertThat(means[1]).as(released.getKey()).isStrictlyBetween(means[2], means[0]);
      meanRatio += means[0] / released.getValue() / RELEASE_1_SCORES.size();
    }
    assertThat(meanRatio).isGreaterThan(1.2);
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
    double[] means = meanScores(Files.writeString(folder.resolve("lush.env"), text), 2);
    assertThat(means[0]).isGreaterThan(2000).isGreaterThan(0.9 * means[1]);
  }

  @Tag("slow")
  @Test
  void championKeepsUpWithGrazerInGeneratedEnvironments() throws IOException {
    List<Double> ratios = new ArrayList<>();
    for (int seed = 1001; seed <= 1000 + GENERATED; seed++) {
      Path file = Files.writeString(folder.resolve(seed + ".env"), GeneratedEnvironment.of(seed));
      double[] means = meanScores(file, GENERATED_SEEDS);
      System.out.printf("environment %d: champion %.0f, grazer %.0f%n", seed, means[0], means[1]);
      ratios.add(means[0] / means[1]);
    }
    // Where there is next to nothing to eat, a look around costs a little that grazer does not pay.
    assertThat(ratios).filteredOn(ratio -> ratio > 0.95).hasSizeGreaterThan(ratios.size() * 9 / 10);
    assertThat(ratios).filteredOn(ratio -> ratio > 1).hasSizeGreaterThan(ratios.size() * 3 / 4);
  }

  private static double[] meanScores(Path environment, int seeds) {
    double[] means = new double[3];
    for (int seed = 1001; seed <= 1000 + seeds; seed++) {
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
