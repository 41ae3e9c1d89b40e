package terrarium.host.java;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.TimeLimits;
import terrarium.host.clock.TimeBank;
import terrarium.host.java.runtime.SeatLoader;
import terrarium.host.java.runtime.SeatRuntime;
import terrarium.match.Controller;
import terrarium.match.Fault;
import terrarium.match.StackTraces;
import terrarium.match.TimeUsed;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/** Calls a rewritten Java player directly, while a time bank samples it from another thread. */
final class GuardedController<V, A> implements Controller<V, A>, TimeBank.Meter {
  /** Takes back a loader, and is told whether all of its code has stopped running. */
  interface Release {
    void accept(boolean isQuiet);
  }

  private final Controller<V, A> player;
  private final SeatRuntime runtime;
  private final SeatLoader loader;
  private final PlayerThreads threads;
  private TimeBank bank;
  private final StopTimeout stopTimeout;
  private final Release release;

  /** The player's code if the JVM has other seats too, and otherwise null. */
  private final @Nullable PlayerCode sharing;

  private final ClassLoader enginesLoader = Thread.currentThread().getContextClassLoader();
  private long decisions;
  private volatile long decision;
  private boolean closed;
  private int stops;

  GuardedController(
      Controller<V, A> player,
      Seat seat,
      SeatLoader loader,
      TimeLimits limits,
      StopTimeout stopTimeout,
      @Nullable PlayerCode sharing,
      Release release) {
    this.sharing = sharing;
    this.player = player;
    this.stopTimeout = stopTimeout;
    this.release = release;
    runtime = SeatRuntime.of(seat);
    this.loader = loader;
    threads = new PlayerThreads(loader);
    bank = new TimeBank(limits, this);
    seat.setBank(bank::secondsLeft);
  }

  @Override
  public void start() throws Fault {
    bank.open();
    Fault thrown = null;
    enter();
    try {
      player.start();
    } catch (Fault fault) {
      thrown = fault;
    } finally {
      leave();
    }
    report(thrown);
  }

  @Override
  public @Nullable A decide(V view) throws Fault {
    A action = null;
    Fault thrown = null;
    enter();
    try {
      action = player.decide(view);
    } catch (Fault fault) {
      thrown = fault;
    } finally {
      leave();
    }
    report(thrown);
    return action;
  }

  @Override
  public void end(List<@Nullable Integer> scores) throws Fault {
    // A seat that met the limit may have caught the exception, and played on without its file.
    requireFilesCanBeOpened();
    bank = bank.renewedForTheEnd();
    Fault thrown = null;
    enter();
    try {
      player.end(scores);
    } catch (Fault fault) {
      thrown = fault;
    } finally {
      leave();
    }
    report(thrown);
  }

  private void enter() {
    threads.caller().setContextClassLoader(loader);
    runtime.globals().beforeDecision();
    setPaused(false);
    decision = ++decisions;
    loader.serve(runtime);
  }

  private void leave() {
    synchronized (this) {
      decision = 0;
    }
    // An interrupt, the time bank's or the player's own, would close the replay's channel.
    Thread.interrupted();
    threads.caller().setContextClassLoader(enginesLoader);
    runtime.globals().afterDecision();
    setPaused(true);
  }

  private void setPaused(boolean paused) {
    if (sharing != null && sharing.isPlain()) {
      runtime.setPaused(paused);
    }
  }

  /** Why the player was stopped matters more than what it threw on the way out. */
  private void report(@Nullable Fault thrown) throws Fault {
    Fault fault = runtime.fault() != null ? runtime.fault() : thrown;
    if (fault == null) {
      return;
    }
    if (sharing != null && sharing.isPlain()) {
      SharedJvmCheck.requireNoSpoiltClass(fault, sharing);
    }
    requireFilesCanBeOpened();
    throw fault;
  }

  private void requireFilesCanBeOpened() {
    if (sharing != null && !sharing.isPlain()) {
      SharedJvmCheck.requireFilesCanBeOpened();
    }
  }

  @Override
  public long decision() {
    return decision;
  }

  @Override
  public boolean isStarting() {
    return decision <= 1;
  }

  @Override
  public TimeUsed timeUsed() {
    return bank.used();
  }

  @Override
  public long cpuNanos() {
    return threads.cpuNanos();
  }

  @Override
  public boolean canRun() {
    return threads.canRun();
  }

  @Override
  public synchronized void stop(FaultCause cause, String message) {
    if (decision != 0) {
      threads.hush();
      runtime.stop(
          new Fault(cause, message + StackTraces.frames(threads.caller().getStackTrace())));
      threads.caller().interrupt();
      if (++stops == stopTimeout.samples()) {
        stopTimeout.action().accept(requireNonNull(runtime.fault()));
      }
    }
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      bank.close();
      player.close();
      threads.hush();
      loader.serve(runtime);
      runtime.end();
      release.accept(threads.interruptAndAwait() && runtime.fault() == null);
    }
  }
}
