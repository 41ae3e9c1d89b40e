package terrarium.match;

import java.util.Locale;

/**
 * What a seat's time bank was charged. The bank looks 40 times a second, so these are estimates.
 *
 * @param slowestSeconds the most for one decision, with starting as one
 */
public record TimeUsed(double seconds, double slowestSeconds) {
  public static final TimeUsed NONE = new TimeUsed(0, 0);

  public TimeUsed {
    seconds = Math.round(seconds * 1000) / 1000.0;
    slowestSeconds = Math.round(slowestSeconds * 1000) / 1000.0;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%.2f s, and %.2f s for its slowest decision", seconds, slowestSeconds);
  }
}
