package terrarium.host.java.runtime;

import java.util.Queue;
import java.util.Timer;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import terrarium.match.Fault;
import terrarium.match.StackTraces;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/** What a player's classes run against while they serve one seat. It can stop their code. */
public final class SeatRuntime {
  /**
   * Unwinds a stopped player. It is thrown again at every loop and call, so it cannot be caught.
   */
  static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop() {
      super("the player was stopped", null, false, false);
    }
  }

  private static final Seat NO_SEAT = new Seat(0, 0, note -> {});

  private final Queue<Object> owned = new ConcurrentLinkedQueue<>();
  private final AtomicReference<@Nullable Fault> fault = new AtomicReference<>();
  final StaticState.Saved statics = new StaticState.Saved();
  private SeatGlobals globals;
  private volatile boolean stopped;
  private boolean isPaused;

  private SeatRuntime(Seat seat, boolean stopped) {
    globals = new SeatGlobals(seat);
    this.stopped = stopped;
  }

  public static SeatRuntime of(Seat seat) {
    SeatOutput.install();
    return new SeatRuntime(seat, false);
  }

  static SeatRuntime ofNoSeat() {
    return new SeatRuntime(NO_SEAT, true);
  }

  public SeatGlobals globals() {
    return globals;
  }

  public void check() {
    if (stopped) {
      throw isPaused
          ? new SharedJvmError("a player's code was called outside its decision")
          : new Stop();
    }
  }

  /**
   * For a player with no threads. An action may hold its objects, whose code would otherwise run on
   * the engine's time.
   */
  public void setPaused(boolean paused) {
    isPaused = paused;
    stopped = paused || fault.get() != null;
  }

  public void exit(int status) {
    stop(
        new Fault(
            FaultCause.EXIT,
            "it called exit("
                + status
                + ")"
                + StackTraces.frames(new Throwable().getStackTrace())));
    throw new Stop();
  }

  /** Remembers a pool, a timer or a thread-local, which would otherwise outlive the match. */
  public void own(Object thing) {
    owned.add(thing);
  }

  public void stop(Fault reason) {
    fault.compareAndSet(null, reason);
    stopped = true;
  }

  public @Nullable Fault fault() {
    return fault.get();
  }

  /** Call it on the match's thread, whose thread-locals it removes. */
  public void end() {
    isPaused = false;
    stopped = true;
    globals = new SeatGlobals(NO_SEAT);
    for (Object thing = owned.poll(); thing != null; thing = owned.poll()) {
      try {
        release(thing);
      } catch (Stop ignored) {
        // It is a subclass of the player's, whose code no longer runs.
      }
    }
  }

  private static void release(Object thing) {
    if (thing instanceof ExecutorService pool) {
      pool.shutdownNow();
    } else if (thing instanceof Timer timer) {
      timer.cancel();
    } else if (thing instanceof ThreadLocal<?> local) {
      local.remove();
    }
  }
}
