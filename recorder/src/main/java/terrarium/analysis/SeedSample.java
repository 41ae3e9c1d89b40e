package terrarium.analysis;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Values, added up by seed. Matches that share a seed share their luck, so they are not
 * independent.
 */
final class SeedSample {
  private final double[] sums;
  private final int[] counts;
  private int count;

  SeedSample(int seeds) {
    sums = new double[seeds];
    counts = new int[seeds];
  }

  void add(int seed, double value) {
    sums[seed] += value;
    counts[seed]++;
    count++;
  }

  int count() {
    return count;
  }

  double mean() {
    return DoubleStream.of(sums).sum() / count;
  }

  Estimate estimate() {
    double mean = mean();
    double[] pulls =
        IntStream.range(0, sums.length)
            .mapToDouble(seed -> (sums[seed] - mean * counts[seed]) / count)
            .toArray();
    return Estimate.of(
        mean, pulls, (int) IntStream.of(counts).filter(values -> values > 0).count());
  }

  /**
   * Adds the difference of two samples' means on each seed that both have. What a seed did to both
   * cancels out.
   */
  void addDifferences(SeedSample one, SeedSample other) {
    for (int seed = 0; seed < sums.length; seed++) {
      if (one.counts[seed] > 0 && other.counts[seed] > 0) {
        add(seed, one.sums[seed] / one.counts[seed] - other.sums[seed] / other.counts[seed]);
      }
    }
  }
}
