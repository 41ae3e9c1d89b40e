package terrarium.host;

import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.isolation.Isolation;

/**
 * How players are run.
 *
 * @param seatMemoryMb of a seat that has its own JVM or sandbox; null for as much as {@code -Xmx}
 *     gave this JVM, or else 1 GiB
 */
public record HostOptions(TimeOverrides time, Isolation isolation, @Nullable Integer seatMemoryMb) {
  public static final HostOptions USUAL =
      new HostOptions(TimeOverrides.NONE, Isolation.SHARED, null);

  private static final int LEAST_MEMORY_MB = 16;
  private static final int USUAL_MEMORY_MB = 1024;

  public HostOptions {
    if (seatMemoryMb != null && seatMemoryMb < LEAST_MEMORY_MB) {
      throw new InputException("--seat-memory must be at least " + LEAST_MEMORY_MB);
    }
  }

  /** These options, with no two Java seats in one JVM. */
  public HostOptions apart() {
    return isolation == Isolation.SHARED
        ? new HostOptions(time, Isolation.PROCESS, seatMemoryMb)
        : this;
  }

  int memoryMb() {
    if (seatMemoryMb != null) {
      return seatMemoryMb;
    }
    boolean isGiven =
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .anyMatch(option -> option.startsWith("-Xmx"));
    return isGiven ? (int) (Runtime.getRuntime().maxMemory() >> 20) : USUAL_MEMORY_MB;
  }
}
