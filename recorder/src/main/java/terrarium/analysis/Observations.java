package terrarium.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Independent values, one for each seed, and what Student's t says of their mean. Plain t is too
 * sure of values that are lopsided or nearly all the same, because a sample that lacks the rare
 * ones also lacks their spread. So each end of an interval is moved out to where it would be with
 * one more value, an extreme one on that side.
 */
final class Observations {
  /** Fewer values than this are few: all of them can lie on one side of the truth by chance. */
  static final int ENOUGH = 6;

  private static final double ROUNDING = 1e-9;
  private static final Map<Integer, Double> QUANTILES = new ConcurrentHashMap<>();

  private final double[] values;
  private final double mean;
  private final double error;

  Observations(double... values) {
    this.values = values;
    mean = StatUtils.mean(values);
    error = Math.sqrt(StatUtils.variance(values, mean) / values.length);
  }

  /**
   * For several players, whose extra values are as far from their means as any value is from its
   * own: what befell one by chance could befall the others. A few values understate that, so theirs
   * are twice as far.
   */
  static List<Estimate> estimatesSharingLuck(List<Observations> players) {
    double[] means =
        players.stream().filter(each -> each.size() > 0).mapToDouble(each -> each.mean).toArray();
    double luck =
        players.stream()
            .filter(Observations::vary)
            .mapToDouble(each -> Math.max(each.most() - each.mean, each.mean - each.least()))
            .max()
            // Where nothing has varied yet, the only scale is how far apart the players are.
            .orElse(StatUtils.max(means) - StatUtils.min(means));
    return players.stream()
        .map(each -> each.estimateWithLuck(each.size() < ENOUGH ? 2 * luck : luck))
        .toList();
  }

  private Estimate estimateWithLuck(double luck) {
    return estimate(mean - luck, mean + luck);
  }

  double[] values() {
    return values.clone();
  }

  double mean() {
    return mean;
  }

  int size() {
    return values.length;
  }

  double least() {
    return DoubleStream.of(values).min().orElse(Double.NaN);
  }

  double most() {
    return DoubleStream.of(values).max().orElse(Double.NaN);
  }

  /** How many are not 0. */
  int nonZero() {
    return (int) DoubleStream.of(values).filter(value -> Math.abs(value) > ROUNDING).count();
  }

  boolean vary() {
    return differ(least(), most());
  }

  private static boolean differ(double least, double most) {
    return most - least > ROUNDING * (1 + Math.abs(least));
  }

  /**
   * For differences. The extra values are the least and the most; or, if they are equal, 0 and
   * twice that.
   */
  Estimate estimate() {
    return vary() ? estimate(least(), most()) : estimateWithLuck(Math.abs(mean));
  }

  /** For values that are known to lie in a range, whose ends are the extra values. */
  Estimate estimateWithin(double least, double most) {
    return estimate(least, most).within(least, most);
  }

  /** With no interval for fewer than two values, or for extra values that are the same. */
  private Estimate estimate(double extraLow, double extraHigh) {
    if (size() < 2 || !differ(extraLow, extraHigh)) {
      return Estimate.withoutInterval(mean);
    }
    Observations lower = with(extraLow);
    Observations higher = with(extraHigh);
    return new Estimate(
        mean,
        Math.min(mean - margin(), lower.mean - lower.margin()),
        Math.max(mean + margin(), higher.mean + higher.margin()));
  }

  /**
   * The two-sided chance of a mean this far from 0, if the true one is 0. It is below 5% when the
   * interval of {@link #estimate()} leaves 0 out. The values must vary.
   */
  double pValue() {
    double side = mean > 0 ? 1 : -1;
    Observations doubtful = with(mean > 0 ? least() : most());
    return Math.min(1, 2 * Math.max(chanceBeyond(side), doubtful.chanceBeyond(side)));
  }

  Observations with(double extra) {
    double[] more = Arrays.copyOf(values, size() + 1);
    more[size()] = extra;
    return new Observations(more);
  }

  private double chanceBeyond(double side) {
    return student().cumulativeProbability(-side * mean / error);
  }

  private double margin() {
    return error
        * QUANTILES.computeIfAbsent(size(), size -> student().inverseCumulativeProbability(0.975));
  }

  /** It is never sampled, so it needs no generator. */
  private TDistribution student() {
    return new TDistribution(null, size() - 1);
  }
}
