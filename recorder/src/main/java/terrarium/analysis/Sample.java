package terrarium.analysis;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Values, added up by seed. Matches that share a seed share their luck, so they are not
 * independent.
 */
final class Sample {
  private final double[] sums;
  private final int[] counts;
  private int count;

  Sample(int seeds) {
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
    return Estimate.of(mean(), pulls(), seedsWith(this));
  }

  /** The difference of the means. What a seed did to both cancels out. */
  Estimate minus(Sample other) {
    double[] pulls = pulls();
    double[] others = other.pulls();
    Arrays.setAll(pulls, seed -> pulls[seed] - others[seed]);
    return Estimate.of(mean() - other.mean(), pulls, seedsWith(other));
  }

  private double[] pulls() {
    double mean = mean();
    return IntStream.range(0, sums.length)
        .mapToDouble(seed -> (sums[seed] - mean * counts[seed]) / count)
        .toArray();
  }

  private int seedsWith(Sample other) {
    return (int)
        IntStream.range(0, counts.length)
            .filter(seed -> counts[seed] > 0 && other.counts[seed] > 0)
            .count();
  }
}
