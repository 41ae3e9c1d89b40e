package terrarium.experiment;

import java.util.List;
import java.util.Locale;

/** An experiment's result, as lines for people and as JSON. */
public record Report(List<String> lines, Record json) {
  static String twoPlaces(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  static String signed(double value) {
    return String.format(Locale.ROOT, "%+.2f", value + 0.0);
  }

  public static String text(GainEstimate gain) {
    return signed(gain.mean())
        + (Double.isFinite(gain.low())
            ? " (95% interval " + signed(gain.low()) + " to " + signed(gain.high()) + ")"
            : " (too few matches for an interval)");
  }
}
