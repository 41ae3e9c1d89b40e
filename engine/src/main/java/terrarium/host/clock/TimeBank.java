package terrarium.host.clock;

import java.math.BigDecimal;
import java.util.concurrent.TimeUnit;
import terrarium.game.TimeLimits;
import terrarium.match.TimeUsed;
import terrarium.world.FaultCause;

/**
 * Charges a seat for its time by looking at it now and then from another thread, so that a decision
 * costs no clock reading. A player that can run is charged the CPU time that it got. One that
 * sleeps or blocks is charged the time that passed.
 */
public final class TimeBank implements AutoCloseable {
  /** What a player may take to start, in place of the limit on one decision. The bank pays. */
  public static final double START_SECONDS = 30;

  private static final long PERIOD_MILLIS = 25;

  /** A longer gap between samples means that the whole machine was suspended. */
  private static final long LONGEST_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(4 * PERIOD_MILLIS);

  private static final double NANOS_PER_SECOND = 1e9;

  /** A player, as seen from outside. */
  public interface Meter {
    /** A number that differs for each decision, or 0 while none is awaited. */
    long decision();

    /** Whether the awaited decision includes its start. */
    boolean isStarting();

    /** The CPU time of all its threads or processes. */
    long cpuNanos();

    /** Whether any of them is running, waiting for a core, or suspended. */
    boolean canRun();

    /** Ends the player. It is called again at each sample, for as long as a decision is awaited. */
    void stop(FaultCause cause, String message);
  }

  private final TimeLimits limits;
  private final Meter meter;
  private final Thread watchdog = new Thread(this::watch, "terrarium-time-bank");

  private volatile TimeUsed used = TimeUsed.NONE;
  private boolean isForTheEnd;

  public TimeBank(TimeLimits limits, Meter meter) {
    this.limits = limits;
    this.meter = meter;
    watchdog.setDaemon(true);
  }

  public void open() {
    watchdog.start();
  }

  /** Closes this bank, and opens one that holds the time of one decision, however much was left. */
  public TimeBank renewedForTheEnd() {
    close();
    TimeBank last =
        new TimeBank(
            new TimeLimits(
                Double.POSITIVE_INFINITY, Math.min(limits.bankSeconds(), limits.hangSeconds())),
            meter);
    last.used = used;
    last.isForTheEnd = true;
    last.open();
    return last;
  }

  public TimeUsed used() {
    return used;
  }

  public double secondsLeft() {
    return Math.max(0, limits.bankSeconds() - used.seconds());
  }

  private void watch() {
    double spent = 0;
    double spentOnDecision = 0;
    long lastDecision = 0;
    long lastCpu = meter.cpuNanos();
    for (long lastSample = System.nanoTime(); pause(); ) {
      long gap = Math.min(System.nanoTime() - lastSample, LONGEST_GAP_NANOS);
      lastSample = System.nanoTime();
      // In this order, a start that ends meanwhile is not held to the limit on a decision.
      boolean isStarting = meter.isStarting();
      long decision = meter.decision();
      long cpu = meter.cpuNanos();
      if (decision != 0) {
        long worked = limits.countsCoresOnce() ? Math.min(cpu - lastCpu, gap) : cpu - lastCpu;
        double charge = Math.max(0, meter.canRun() ? worked : gap) / NANOS_PER_SECOND;
        spent += charge;
        spentOnDecision = charge + (decision == lastDecision ? spentOnDecision : 0);
        used =
            isForTheEnd
                ? used
                : new TimeUsed(spent, Math.max(used.slowestSeconds(), spentOnDecision));
        enforce(spent, spentOnDecision, isStarting && limits.hangSeconds() < START_SECONDS);
      }
      lastDecision = decision;
      lastCpu = cpu;
    }
  }

  private void enforce(double spent, double spentOnDecision, boolean hasTimeToStart) {
    if (spent > limits.bankSeconds()) {
      meter.stop(
          FaultCause.TIME_BANK_SPENT,
          "it used up its "
              + seconds(limits.bankSeconds())
              + " for the match; raise --time-bank, or debug with --no-timeout");
    } else if (hasTimeToStart && spentOnDecision > START_SECONDS) {
      meter.stop(
          FaultCause.HANG,
          "it gave no answer in the "
              + seconds(START_SECONDS)
              + " that it has to start; debug with --no-timeout");
    } else if (!hasTimeToStart && spentOnDecision > limits.hangSeconds()) {
      meter.stop(
          FaultCause.HANG,
          "it gave no answer in "
              + seconds(limits.hangSeconds())
              + "; raise --hang-after, or debug with --no-timeout");
    }
  }

  private static String seconds(double seconds) {
    return BigDecimal.valueOf(seconds).stripTrailingZeros().toPlainString() + " s";
  }

  private static boolean pause() {
    try {
      Thread.sleep(PERIOD_MILLIS);
      return true;
    } catch (InterruptedException closed) {
      return false;
    }
  }

  @Override
  public void close() {
    watchdog.interrupt();
  }
}
