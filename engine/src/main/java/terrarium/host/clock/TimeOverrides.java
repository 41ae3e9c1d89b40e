package terrarium.host.clock;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.TimeLimits;

/**
 * A user's changes to a game's time limits.
 *
 * @param bankSeconds null for the game's own
 * @param hangSeconds null for the game's own
 */
public record TimeOverrides(
    @Nullable Double bankSeconds, @Nullable Double hangSeconds, boolean unlimited) {
  public static final TimeOverrides NONE = new TimeOverrides(null, null, false);

  public TimeOverrides {
    if (Stream.of(bankSeconds, hangSeconds)
        .anyMatch(seconds -> seconds != null && !(seconds > 0))) {
      throw new InputException(
          "--time-bank and --hang-after must be more than 0 seconds; for no limit, give --no-timeout");
    }
  }

  public TimeLimits applyTo(TimeLimits usual) {
    return unlimited
        ? TimeLimits.NONE
        : new TimeLimits(
            Objects.requireNonNullElse(bankSeconds, usual.bankSeconds()),
            Objects.requireNonNullElse(hangSeconds, usual.hangSeconds()),
            usual.countsCoresOnce());
  }

  /** As they are typed. */
  public String describe() {
    return unlimited
        ? "--no-timeout"
        : "--time-bank "
            + Objects.toString(bankSeconds, "default")
            + " --hang-after "
            + Objects.toString(hangSeconds, "default");
  }

  /** These, with the others filling in whatever these leave alone. */
  public TimeOverrides or(TimeOverrides others) {
    return new TimeOverrides(
        bankSeconds == null ? others.bankSeconds : bankSeconds,
        hangSeconds == null ? others.hangSeconds : hangSeconds,
        unlimited || others.unlimited);
  }
}
