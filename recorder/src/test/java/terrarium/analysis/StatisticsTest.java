package terrarium.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest {
  private static final BitSet FOUR_SEEDS = BitSet.valueOf(new long[] {0b1111});

  private static SeedSample sample(int copies, double... bySeed) {
    SeedSample sample = new SeedSample(4);
    IntStream.range(0, copies * bySeed.length)
        .forEach(i -> sample.add(i % bySeed.length, bySeed[i % bySeed.length]));
    return sample;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 35})
  void moreMatchesOnTheSameSeedsDoNotNarrowAnInterval(int copies) {
    // The standard error of 1, 2, 3 is 0.57735, and t at 2 degrees of freedom is 4.30265.
    assertThat(sample(copies, 1, 2, 3).on(FOUR_SEEDS).estimate().high())
        .isCloseTo(2 + 4.30265 * 0.57735, within(1e-4));
  }

  @Test
  void aPairedDifferenceCancelsTheSeedsLuck() {
    SeedSample differences = new SeedSample(4);
    SeedSample gappy = new SeedSample(4);
    IntStream.range(0, 3).forEach(seed -> gappy.add(seed, 100 * seed));
    differences.addDifferences(sample(1, 1, 102, 203, -999), gappy);
    assertThat(differences.on(FOUR_SEEDS).estimate().low())
        .isCloseTo(2 - 4.30265 * 0.57735, within(1e-4));
  }

  @Test
  void aSeedWithMoreMatchesWeighsMore() {
    SeedSample sample = sample(1, 6, 0);
    sample.add(0, 12);
    assertThat(sample.meanOn(0)).isEqualTo(9);
    // The mean is 6, and the seeds stand for 6 + 6 / 1.5 and 6 - 6 / 1.5. Here t is 12.7062.
    assertThat(sample.on(FOUR_SEEDS).estimate().high()).isCloseTo(6 + 12.7062 * 4, within(1e-3));
  }

  @Test
  void aSteadyPlayerIsAllowedTheLuckThatAnotherHad() {
    List<Estimate> estimates =
        Observations.estimatesSharingLuck(
            List.of(new Observations(5, 5, 5, 5, 5, 5), new Observations(10, 10, 10, 10, 10, 4)));
    // The other fell 5 below its mean. A seventh value of 0 gives the mean 30/7, with an error of
    // 5/7, and t is 2.44691.
    assertThat(estimates.get(0).low()).isCloseTo((30 - 2.44691 * 5) / 7, within(1e-4));
  }

  @Test
  void inEvenLineupsTheJackknifeGivesTheIntervalOfEachSeedsOwnFit() {
    double[] worths = {1, 4, 2, 9, 3, 5, 4};
    Contributions contributions = new Contributions(3);
    for (double worth : worths) {
      contributions.add(0, List.of(0, 1), 50);
      contributions.add(0, List.of(0, 2), 50 + worth);
      contributions.add(0, List.of(1, 2), 50 - worth);
      contributions.endSeed(true);
    }
    Estimate expected = Observations.estimatesSharingLuck(List.of(new Observations(worths))).get(0);
    assertThat(contributions.estimates().get(0).low()).isCloseTo(expected.low(), within(1e-4));
    assertThat(contributions.estimates().get(0).high()).isCloseTo(expected.high(), within(1e-4));
  }

  @Test
  void aRareValueWidensTheIntervalOnItsSideAlone() {
    // Plain t gives 1 +- 2.26216. With a second 10 it gives 1.81818 + 2.22814 * 1.21967.
    Estimate estimate = new Observations(10, 0, 0, 0, 0, 0, 0, 0, 0, 0).estimate();
    assertThat(estimate.low()).isCloseTo(1 - 2.26216, within(1e-4));
    assertThat(estimate.high()).isCloseTo(1.81818 + 2.22814 * 1.21967, within(1e-4));
  }
}
