package terrarium.experiment;

import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * A t-test that may be looked at after every observation. Its interval is a confidence sequence:
 * the chance that it ever excludes the true mean is at most 5%. It inverts the t-test's Bayes
 * factor, with a normal prior on the effect size, which is a martingale under the null hypothesis.
 */
public final class SequentialTest {
  /** What the gains so far show. */
  public enum Verdict {
    BETTER,
    WORSE,
    SAME,
    UNDECIDED
  }

  private static final double ERROR_RATE = 0.05;

  /**
   * The prior's precision. It makes the test quickest for effects of about a third of a deviation.
   */
  private static final double PRECISION = 8;

  /**
   * Early gains may not have shown a rare disaster, so their variance is raised by this over their
   * number.
   */
  private static final double CAUTION = 25;

  /** Wins and losses are far from normal, and a short run of either is common. */
  static final int FEWEST_TO_DIFFER = 10;

  /** A change that shows on one seed in ten has then been met 19 times in 20. */
  public static final int FEWEST_TO_AGREE = 30;

  private final SummaryStatistics gains = new SummaryStatistics();

  public void add(double gain) {
    gains.addValue(gain);
  }

  public GainEstimate estimate() {
    double count = gains.getN();
    if (count < FEWEST_TO_DIFFER) {
      return GainEstimate.around(count == 0 ? 0 : gains.getMean(), Double.POSITIVE_INFINITY);
    }
    double weight = count + PRECISION;
    double root = Math.pow(ERROR_RATE * ERROR_RATE * PRECISION / weight, 1 / count);
    double factor = weight * (1 - root) / (root * weight - PRECISION);
    return GainEstimate.around(
        gains.getMean(), Math.sqrt(factor * (1 + CAUTION / count) * gains.getPopulationVariance()));
  }

  /** A difference that is known to be within the margin is none, however certain it is. */
  public Verdict verdict(double margin) {
    GainEstimate gain = estimate();
    if (gain.low() >= -margin && gain.high() <= margin) {
      return gains.getN() >= FEWEST_TO_AGREE ? Verdict.SAME : Verdict.UNDECIDED;
    }
    return gain.low() > 0 ? Verdict.BETTER : gain.high() < 0 ? Verdict.WORSE : Verdict.UNDECIDED;
  }
}
