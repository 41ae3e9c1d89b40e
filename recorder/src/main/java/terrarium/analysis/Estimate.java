package terrarium.analysis;

/**
 * A mean and its 95% interval.
 *
 * @param mean NaN if there is nothing to go on
 * @param low NaN, as is {@code high}, if the results support no interval
 */
public record Estimate(double mean, double low, double high) {
  static Estimate withoutInterval(double mean) {
    return new Estimate(mean, Double.NaN, Double.NaN);
  }

  public boolean hasInterval() {
    return !Double.isNaN(low);
  }

  /** Cut to the values that are possible. */
  Estimate within(double least, double most) {
    return new Estimate(mean, Math.max(low, least), Math.min(high, most));
  }

  /** Around another mean, with an interval that is widened if need be to hold it. */
  Estimate around(double other) {
    return new Estimate(other, Math.min(low, other), Math.max(high, other));
  }
}
