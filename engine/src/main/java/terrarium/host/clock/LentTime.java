package terrarium.host.clock;

import java.lang.management.ManagementFactory;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The CPU time that the match's own thread spends working for a player that runs elsewhere. */
public final class LentTime {
  private @Nullable Thread worker;
  private long workersNanos;
  private long lentNanos;

  /** Does the work on this thread. */
  public <T> T lend(Supplier<T> work) {
    setWorker(Thread.currentThread());
    try {
      return work.get();
    } finally {
      setWorker(null);
    }
  }

  private synchronized void setWorker(@Nullable Thread next) {
    lentNanos = cpuNanos();
    worker = next;
    workersNanos = next == null ? 0 : cpuNanosOf(next);
  }

  /** With the work that is under way. */
  public synchronized long cpuNanos() {
    return lentNanos + (worker == null ? 0 : cpuNanosOf(worker) - workersNanos);
  }

  public synchronized boolean isWorking() {
    return worker != null;
  }

  @SuppressWarnings("deprecation") // The replacement of getId is newer than Java 17.
  private static long cpuNanosOf(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
  }
}
