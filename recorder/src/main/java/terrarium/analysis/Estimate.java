package terrarium.analysis;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;

/**
 * A mean and its standard error, where each seed is one independent observation.
 *
 * @param mean NaN if there is nothing to go on
 * @param error NaN with fewer than two seeds
 */
public record Estimate(double mean, double error, int seeds) {
  private static final double ROUNDING = 1e-9;
  private static final Map<Integer, Double> QUANTILES = new ConcurrentHashMap<>();

  /** From how far each seed pulls the mean. */
  static Estimate of(double mean, double[] pulls, int seeds) {
    return new Estimate(
        mean,
        seeds < 2
            ? Double.NaN
            : Math.sqrt(
                DoubleStream.of(pulls).map(pull -> pull * pull).sum() * seeds / (seeds - 1)),
        seeds);
  }

  /** The lower end of the 95% interval. */
  public double low() {
    return mean - margin();
  }

  public double high() {
    return mean + margin();
  }

  /** The two-sided chance of a mean this far from 0, if the true one is 0. */
  double pValue() {
    // Rounding can leave a trace of a difference, with no error at all, between equal players.
    if (Double.isNaN(error) || Math.abs(mean) < ROUNDING) {
      return 1;
    }
    // The same difference on every seed may still be the luck of the seats, a coin toss for each.
    return error < ROUNDING
        ? Math.pow(2, 1 - seeds)
        : 2 * student(seeds).cumulativeProbability(-Math.abs(mean) / error);
  }

  private double margin() {
    return seeds < 2
        ? Double.NaN
        : error
            * QUANTILES.computeIfAbsent(
                seeds, count -> student(count).inverseCumulativeProbability(0.975));
  }

  private static TDistribution student(int seeds) {
    return new TDistribution(seeds - 1);
  }
}
