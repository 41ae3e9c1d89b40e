package terrarium.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import terrarium.host.isolation.Isolation;

/** The option that says how far players are kept apart. */
public final class IsolationOption {
  @Option(
      names = "--isolation",
      paramLabel = "LEVEL",
      description =
          "shared, process for a JVM each, or sandbox (the default for tournament, check-player and archives)")
  private @Nullable Isolation level;

  /** Null if it was not given. */
  public @Nullable Isolation level() {
    return level;
  }
}
