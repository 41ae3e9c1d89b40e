package terrarium.analysis;

/**
 * How much higher one player's mean is than another's. Significance allows for there being many
 * pairs.
 *
 * @param pValue 1 for a pair that the results cannot judge
 */
public record PairDifference(
    String first, String second, Estimate difference, double pValue, boolean significant) {
  /** A significant difference has a known sign, so its interval stops at 0. */
  PairDifference judgedAt(double threshold) {
    if (pValue > threshold) {
      return this;
    }
    Estimate signed =
        difference.mean() > 0
            ? difference.within(0, Double.POSITIVE_INFINITY)
            : difference.within(Double.NEGATIVE_INFINITY, 0);
    return new PairDifference(first, second, signed, pValue, true);
  }
}
