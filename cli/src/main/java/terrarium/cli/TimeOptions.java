package terrarium.cli;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.game.InputException;
import terrarium.game.TimeLimits;
import terrarium.host.Host;

/** The options that limit how long players may think. */
final class TimeOptions {
  @Option(
      names = "--time-bank",
      paramLabel = "SECONDS",
      description = "Thinking time for each seat in the whole match (usually 60)")
  @Nullable Double bankSeconds;

  @Option(
      names = "--hang-after",
      paramLabel = "SECONDS",
      description = "Thinking time for one decision (usually 3)")
  @Nullable Double hangSeconds;

  @Option(names = "--no-timeout", description = "No time limits, for working in a debugger")
  boolean unlimited;

  Host host(Context context) {
    if (Stream.of(bankSeconds, hangSeconds)
        .anyMatch(seconds -> seconds != null && !(seconds > 0))) {
      throw new InputException(
          "--time-bank and --hang-after must be more than 0 seconds; for no limit, give --no-timeout");
    }
    return new Host(
        context.games(),
        usual ->
            unlimited
                ? TimeLimits.NONE
                : new TimeLimits(
                    Objects.requireNonNullElse(bankSeconds, usual.bankSeconds()),
                    Objects.requireNonNullElse(hangSeconds, usual.hangSeconds())),
        context.terminal()::warn);
  }
}
