package terrarium.host.java;

import static java.util.Objects.requireNonNull;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The threads that run one seat's code. Those that it starts inherit its context class loader. */
final class PlayerThreads {
  private static final long GRACE_MILLIS = 1000;

  private final ThreadMXBean system = ManagementFactory.getThreadMXBean();
  private final Thread caller = Thread.currentThread();
  private final ClassLoader loader;
  private final Map<Long, Long> cpuNanosById = new HashMap<>();

  PlayerThreads(ClassLoader loader) {
    this.loader = loader;
  }

  /** The match's thread, on which decisions are made. */
  Thread caller() {
    return caller;
  }

  /** Includes threads that have ended, as of the last call that saw them. */
  long cpuNanos() {
    all()
        .forEach(
            thread ->
                cpuNanosById.merge(idOf(thread), system.getThreadCpuTime(idOf(thread)), Math::max));
    return cpuNanosById.values().stream().mapToLong(nanos -> Math.max(0, nanos)).sum();
  }

  /** A thread that is blocked in a system call counts as runnable to the JVM, but not here. */
  boolean canRun() {
    return all()
        .anyMatch(
            thread -> {
              ThreadInfo info = system.getThreadInfo(idOf(thread));
              return info != null
                  && info.getThreadState() == Thread.State.RUNNABLE
                  && !info.isInNative();
            });
  }

  /** Keeps the threads that are about to be stopped from printing how they ended. */
  void hush() {
    started().forEach(thread -> thread.setUncaughtExceptionHandler((dying, thrown) -> {}));
  }

  /** Tells whether they have all ended, with no task left in the pool that parallel streams use. */
  boolean interruptAndAwait() {
    List<Thread> threads = started().toList();
    threads.forEach(Thread::interrupt);
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS);
    try {
      for (Thread thread : threads) {
        TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return started().findAny().isEmpty() && ForkJoinPool.commonPool().isQuiescent();
  }

  private Stream<Thread> all() {
    return Stream.concat(Stream.of(caller), started());
  }

  private Stream<Thread> started() {
    ThreadGroup group = requireNonNull(Thread.currentThread().getThreadGroup());
    Thread[] threads = new Thread[2 * group.activeCount() + 1];
    return Arrays.stream(threads, 0, group.enumerate(threads))
        .filter(thread -> !thread.equals(caller) && loader.equals(thread.getContextClassLoader()));
  }

  @SuppressWarnings("deprecation") // Its replacement is newer than Java 17.
  private static long idOf(Thread thread) {
    return thread.getId();
  }
}
