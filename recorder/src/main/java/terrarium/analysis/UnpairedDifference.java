package terrarium.analysis;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.TTest;

/**
 * How much higher the mean is on some seeds than on others, by Welch's t-test. As in a paired test,
 * a claim must also hold with the seeds that are least favourable to it counted twice.
 */
record UnpairedDifference(Observations now, Observations before) {
  /** The library's test works out its degrees of freedom, but gives no interval. */
  private static final class Welch extends TTest {
    Estimate estimate(double[] one, double[] other) {
      double variance = StatUtils.variance(one);
      double otherVariance = StatUtils.variance(other);
      double difference = StatUtils.mean(one) - StatUtils.mean(other);
      double margin =
          Math.sqrt(variance / one.length + otherVariance / other.length)
              * new TDistribution(null, df(variance, otherVariance, one.length, other.length))
                  .inverseCumulativeProbability(0.975);
      return new Estimate(difference, difference - margin, difference + margin);
    }
  }

  Estimate estimate() {
    if (!hasSpread()) {
      return Estimate.withoutInterval(difference());
    }
    Estimate plain = plainEstimate();
    return new Estimate(
        difference(),
        Math.min(plain.low(), lowered().plainEstimate().low()),
        Math.max(plain.high(), raised().plainEstimate().high()));
  }

  /** A seed counts for only a coin toss if there are few, or if none varies. */
  double pValue() {
    double byCoinToss = PairTests.chanceOfOneSign(seeds());
    if (!hasSpread()) {
      return new Observations(now.mean(), before.mean()).vary() ? byCoinToss : 1;
    }
    UnpairedDifference doubtful = difference() > 0 ? lowered() : raised();
    double byWelch =
        doubtful.difference() * difference() > 0
            ? Math.max(plainPValue(), doubtful.plainPValue())
            : 1;
    return seeds() < Observations.ENOUGH ? Math.max(byWelch, byCoinToss) : byWelch;
  }

  private double difference() {
    return now.mean() - before.mean();
  }

  private Estimate plainEstimate() {
    return new Welch().estimate(now.values(), before.values());
  }

  private double plainPValue() {
    return new Welch().tTest(now.values(), before.values());
  }

  private UnpairedDifference lowered() {
    return new UnpairedDifference(now.with(now.least()), before.with(before.most()));
  }

  private UnpairedDifference raised() {
    return new UnpairedDifference(now.with(now.most()), before.with(before.least()));
  }

  private boolean hasSpread() {
    return seeds() > 1 && (now.vary() || before.vary());
  }

  private int seeds() {
    return Math.min(now.size(), before.size());
  }
}
