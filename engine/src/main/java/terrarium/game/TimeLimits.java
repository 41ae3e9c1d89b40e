package terrarium.game;

/**
 * How long a seat may think. Time spent suspended or waiting for a core does not count.
 *
 * @param bankSeconds in the whole match
 * @param hangSeconds for one decision, or for starting up
 * @param countsCoresOnce whether a second on several cores at once counts as one, as it does by the
 *     clock
 */
public record TimeLimits(double bankSeconds, double hangSeconds, boolean countsCoresOnce) {
  public static final TimeLimits USUAL = new TimeLimits(60, 3);
  public static final TimeLimits NONE =
      new TimeLimits(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

  public TimeLimits(double bankSeconds, double hangSeconds) {
    this(bankSeconds, hangSeconds, false);
  }
}
