package terrarium.analysis;

import java.util.BitSet;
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

  /** Adds another sample's mean on each seed that it has. */
  void addMeansOf(SeedSample other) {
    for (int seed = 0; seed < sums.length; seed++) {
      if (other.counts[seed] > 0) {
        add(seed, other.meanOn(seed));
      }
    }
  }

  /** NaN if the seed has no values. */
  double meanOn(int seed) {
    return sums[seed] / counts[seed];
  }

  /** The usual number of values on those of some seeds that have any, or 0. */
  double valuesPerSeed(BitSet seeds) {
    return withValues(seeds).map(seed -> counts[seed]).average().orElse(0);
  }

  /**
   * One for each of some seeds: its mean, further from the rest if it has more values than they.
   */
  Observations on(BitSet seeds) {
    double perSeed = valuesPerSeed(seeds);
    double mean =
        withValues(seeds).mapToDouble(seed -> sums[seed]).average().orElse(Double.NaN) / perSeed;
    return new Observations(
        withValues(seeds)
            .mapToDouble(seed -> mean + (sums[seed] - mean * counts[seed]) / perSeed)
            .toArray());
  }

  private IntStream withValues(BitSet seeds) {
    return seeds.stream().filter(seed -> counts[seed] > 0);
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
