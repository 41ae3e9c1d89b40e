package terrarium.host.java.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.List;
import java.util.Timer;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.match.Fault;
import terrarium.match.LogStream;
import terrarium.match.StackTraces;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/** What one seat's rewritten code gets in place of the JVM's shared state. Not part of the API. */
public final class SeatRuntime {
  /**
   * Unwinds a stopped player. It is thrown again at every loop and call, so it cannot be caught.
   */
  private static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop() {
      super("the player was stopped", null, false, false);
    }
  }

  private final Seat seat;
  private final LogStream log;
  private final PrintStream printer;
  private final List<Runnable> shutdowns = new CopyOnWriteArrayList<>();
  private final AtomicReference<@Nullable Fault> fault = new AtomicReference<>();
  private volatile boolean stopped;

  public SeatRuntime(Seat seat) {
    this.seat = seat;
    log = new LogStream(seat);
    printer = new PrintStream(log, false, UTF_8);
  }

  public Rng random() {
    return seat.random();
  }

  public PrintStream printer() {
    return printer;
  }

  public void check() {
    if (stopped) {
      throw new Stop();
    }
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

  /** Remembers a pool or timer, whose idle threads nothing else would end. */
  public void own(Object threads) {
    if (threads instanceof ExecutorService pool) {
      shutdowns.add(pool::shutdownNow);
    } else if (threads instanceof Timer timer) {
      shutdowns.add(timer::cancel);
    }
  }

  public LogStream log() {
    return log;
  }

  public void stop(Fault reason) {
    fault.compareAndSet(null, reason);
    stopped = true;
  }

  public @Nullable Fault fault() {
    return fault.get();
  }

  public void close() {
    stopped = true;
    for (Runnable shutdown : shutdowns) {
      try {
        shutdown.run();
      } catch (Stop ignored) {
        // The pool is a subclass of the player's, whose code no longer runs.
      }
    }
  }
}
