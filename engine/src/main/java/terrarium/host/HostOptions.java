package terrarium.host;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.isolation.Isolation;

/**
 * How players are run.
 *
 * @param isolation null for a sandbox around archives, and none around any other player
 * @param seatMemoryMb null for as much as a worker has
 * @param keepsSeatsApart whether each Java seat has its own JVM, whatever the level
 */
public record HostOptions(
    TimeOverrides time,
    @Nullable Isolation isolation,
    @Nullable Integer seatMemoryMb,
    boolean keepsSeatsApart) {
  private static final int LEAST_MEMORY_MB = 16;

  public HostOptions {
    if (seatMemoryMb != null && seatMemoryMb < LEAST_MEMORY_MB) {
      throw new InputException("--seat-memory must be at least " + LEAST_MEMORY_MB);
    }
  }

  /** The game's own time limits, and the usual memory. */
  public static HostOptions at(Isolation isolation) {
    return new HostOptions(TimeOverrides.NONE, isolation, null, false);
  }

  public HostOptions apart() {
    return new HostOptions(time, isolation, seatMemoryMb, true);
  }

  /** These options for players who are strangers, unless a level was chosen. */
  public HostOptions forStrangers() {
    return new HostOptions(
        time,
        Objects.requireNonNullElse(isolation, Isolation.SANDBOX),
        seatMemoryMb,
        keepsSeatsApart);
  }

  /** Whether any player may get a sandbox. */
  public boolean mayConfine() {
    return forStrangers().isolation == Isolation.SANDBOX;
  }
}
