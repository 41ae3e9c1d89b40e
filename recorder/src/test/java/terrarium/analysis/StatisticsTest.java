package terrarium.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.tournament.plan.Plan;

class StatisticsTest {
  private static SeedSample sample(int copies, double... bySeed) {
    SeedSample sample = new SeedSample(bySeed.length);
    IntStream.range(0, copies * bySeed.length)
        .forEach(i -> sample.add(i % bySeed.length, bySeed[i % bySeed.length]));
    return sample;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 35})
  void moreMatchesOnTheSameSeedsDoNotNarrowAnInterval(int copies) {
    // The standard error of 1, 2, 3 is 0.57735, and t at 2 degrees of freedom is 4.30265.
    assertThat(sample(copies, 1, 2, 3).estimate().high())
        .isCloseTo(2 + 4.30265 * 0.57735, within(1e-4));
  }

  @Test
  void aPairedDifferenceCancelsTheSeedsLuck() {
    SeedSample differences = new SeedSample(4);
    SeedSample gappy = new SeedSample(4);
    IntStream.range(0, 3).forEach(seed -> gappy.add(seed, 100 * seed));
    differences.addDifferences(sample(1, 1, 102, 203, -999), gappy);
    assertThat(differences.estimate().low()).isCloseTo(2 - 4.30265 * 0.57735, within(1e-4));
  }

  @Test
  void theSameDifferenceOnTwoSeedsProvesNothing() {
    assertThat(sample(1, 4, 4).estimate().pValue()).isEqualTo(0.5);
  }

  @Test
  void aContributionIsNotCreditedWithItsTeamMates() {
    double[] worth = {6, 0, -2, -4};
    Contributions fit = new Contributions(worth.length);
    for (int seed = 0; seed < 2; seed++) {
      for (List<Integer> team :
          List.of(List.of(0, 3), List.of(0, 2), List.of(1, 2), List.of(2, 3))) {
        fit.add(
            new Plan.PlannedMatch("", 0, seed, team),
            team,
            50 * seed + worth[team.get(0)] + worth[team.get(1)]);
      }
    }
    assertThat(fit.estimates().stream().mapToDouble(Estimate::mean).toArray())
        .containsExactly(worth, within(1e-5));
  }
}
