package terrarium.host.isolation;

import java.io.IOException;
import java.util.OptionalInt;
import terrarium.game.TimeLimits;
import terrarium.host.clock.TimeBank;
import terrarium.match.Fault;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/** The way to a {@link SeatJvm}, which it holds to the sandbox's limits from outside. */
final class SeatJvmLink implements RemoteController.Link, TimeBank.Meter {
  /**
   * The seat's JVM keeps the real limits. These wider ones are for a player that has subverted
   * that, and they also pay for the JVM's start, its compiler and its garbage.
   */
  private static final double SPARE_FACTOR = 3;

  private static final double SPARE_SECONDS = 40;

  private final ChildJvm jvm;
  private final SeatMessage.Begin begin;
  private final Seat seat;
  private final Runnable whenClosed;
  private final TimeBank bank;
  private long waits;
  private volatile long awaited;

  SeatJvmLink(ChildJvm jvm, SeatMessage.Begin begin, Seat seat, Runnable whenClosed) {
    this.jvm = jvm;
    this.begin = begin;
    this.seat = seat;
    this.whenClosed = whenClosed;
    TimeLimits limits = begin.limits();
    bank =
        new TimeBank(
            new TimeLimits(
                SPARE_FACTOR * limits.bankSeconds() + 2 * SPARE_SECONDS,
                SPARE_FACTOR * limits.hangSeconds() + SPARE_SECONDS,
                limits.countsCoresOnce()),
            this);
  }

  @Override
  public void send(SeatMessage call) {
    awaited = ++waits;
    try {
      if (waits == 1) {
        bank.open();
        jvm.awaitReady();
        jvm.pipe().send(SeatMessage.class, begin);
      }
      jvm.pipe().send(SeatMessage.class, call);
    } catch (IOException ignored) {
      // It has ended, which the wait for its answer reports.
    } finally {
      awaited = 0;
    }
  }

  @Override
  public SeatMessage.Answer receive() throws Fault {
    awaited = ++waits;
    try {
      SeatMessage message = jvm.pipe().receive(SeatMessage.class);
      for (;
          message instanceof SeatMessage.Progress progress;
          message = jvm.pipe().receive(SeatMessage.class)) {
        seat.progress(progress.text());
      }
      if (message instanceof SeatMessage.Answer answer) {
        return answer;
      }
      throw ending();
    } catch (IOException e) {
      throw ending();
    } finally {
      awaited = 0;
    }
  }

  private Fault ending() {
    OptionalInt status = jvm.exitStatus();
    Fault stopped = jvm.processes.whyStopped();
    if (stopped != null) {
      return stopped;
    }
    if (status.isEmpty()) {
      return new Fault(FaultCause.EXIT, "its JVM sent what is no answer, and was ended");
    }
    return status.getAsInt() == ChildJvm.OUT_OF_MEMORY
        ? new Fault(FaultCause.OUT_OF_MEMORY, "the player ran out of memory; raise --seat-memory")
        : new Fault(FaultCause.EXIT, "its JVM ended with status " + status.getAsInt());
  }

  @Override
  public long decision() {
    return awaited;
  }

  @Override
  public boolean isStarting() {
    return false;
  }

  @Override
  public long cpuNanos() {
    return jvm.processes.cpuNanos();
  }

  @Override
  public boolean canRun() {
    return jvm.processes.canRun();
  }

  @Override
  public void stop(FaultCause cause, String message) {
    jvm.processes.stop(new Fault(cause, "it took far too long, and its JVM was ended"));
  }

  @Override
  public void close() {
    bank.close();
    jvm.close();
    whenClosed.run();
  }
}
