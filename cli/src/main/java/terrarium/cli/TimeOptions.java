package terrarium.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.host.Host;
import terrarium.host.clock.TimeOverrides;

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

  TimeOverrides overrides() {
    return new TimeOverrides(bankSeconds, hangSeconds, unlimited);
  }

  Host host(Context context) {
    Host host = new Host(context.games(), Path.of(""), overrides(), context.terminal()::warn);
    context.outputs().reads(host::pathsUsed);
    return host;
  }
}
