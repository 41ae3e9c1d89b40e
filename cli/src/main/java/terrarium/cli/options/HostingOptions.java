package terrarium.cli.options;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.cli.Context;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.clock.TimeOverrides;

/** The options that say how players are run: their time, their memory, and how far apart. */
public final class HostingOptions {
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

  @Mixin public IsolationOption isolation = new IsolationOption();

  @Option(
      names = "--seat-memory",
      paramLabel = "MB",
      description = "Memory for a seat, under process or sandbox (usually 1024)")
  public @Nullable Integer seatMemoryMb;

  public HostOptions options(Context context) {
    return new HostOptions(overrides(), isolation.level(), seatMemoryMb, context.keepsSeatsApart());
  }

  public TimeOverrides overrides() {
    return new TimeOverrides(bankSeconds, hangSeconds, unlimited);
  }

  public Host host(Context context) {
    return host(context, options(context));
  }

  public static Host host(Context context, HostOptions options) {
    Host host = new Host(context.newWorkers(null), Path.of(""), options, context.terminal()::warn);
    context.notePlayers();
    context.outputs().reads(host::pathsUsed);
    return host;
  }
}
