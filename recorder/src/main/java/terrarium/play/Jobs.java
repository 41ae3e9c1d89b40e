package terrarium.play;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.IOConsumer;
import terrarium.host.pool.Failures;

/** Threads that each keep one worker, or one core, busy. */
public final class Jobs implements AutoCloseable {
  private final ExecutorService threads;

  public Jobs(int count) {
    threads = Executors.newFixedThreadPool(count);
  }

  /**
   * Does a step for each number from 0 to below the count. After a failure, no step is left
   * running.
   */
  public static void onEveryCore(int count, IOConsumer<Integer> step) throws IOException {
    AtomicInteger next = new AtomicInteger();
    Callable<Boolean> job =
        () -> {
          for (int number; !Thread.interrupted() && (number = next.getAndIncrement()) < count; ) {
            step.accept(number);
          }
          return true;
        };
    int cores = Runtime.getRuntime().availableProcessors();
    try (Jobs jobs = new Jobs(cores)) {
      jobs.runAll(Collections.nCopies(Math.min(cores, count), job));
    } catch (InterruptedException e) {
      throw new InterruptedIOException("it was interrupted");
    }
  }

  /** Work starts in the order in which it is given. */
  public <R> Future<R> start(Callable<R> work) {
    return threads.submit(work);
  }

  /** Waits for the result, and throws what the work did. */
  public static <R> R await(Future<R> work) throws IOException, InterruptedException {
    try {
      return work.get();
    } catch (ExecutionException e) {
      throw Failures.rethrown(e);
    }
  }

  /** Waits until all have ended, or one has failed. */
  public <R> void runAll(List<Callable<R>> all) throws IOException, InterruptedException {
    CompletionService<R> ended = new ExecutorCompletionService<>(threads);
    all.forEach(ended::submit);
    for (int left = all.size(); left > 0; left--) {
      await(ended.take());
    }
  }

  /** Drops the work that is waiting, and ends the workers of that which is under way. */
  @Override
  public void close() {
    threads.shutdownNow();
    try {
      threads.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
