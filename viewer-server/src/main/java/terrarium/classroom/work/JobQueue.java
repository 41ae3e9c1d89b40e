package terrarium.classroom.work;

import io.javalin.http.TooManyRequestsResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Threads that take jobs from a fair queue. A job that is interrupted must record nothing. */
final class JobQueue implements AutoCloseable {
  /** What is done for one hand-in, match, replay or round. */
  interface Work {
    void run() throws IOException, InterruptedException;
  }

  private record Job(Object id, Work work) {}

  private final FairQueue<Job> waiting = new FairQueue<>();
  private final Map<Thread, Object> running = new HashMap<>();
  private final List<Thread> threads;
  private final Consumer<String> log;
  private boolean closed;

  JobQueue(String name, int atOnce, Consumer<String> log) {
    this.log = log;
    threads =
        Stream.generate(() -> new Thread(this::serve, "terrarium-" + name)).limit(atOnce).toList();
    threads.forEach(Thread::start);
  }

  synchronized void add(String group, Object id, Work work) {
    waiting.add(group, new Job(id, work));
    notifyAll();
  }

  /** Does what adds a job, unless the group has so many waiting already. */
  synchronized <T> T admit(String group, int limit, Supplier<T> adding) {
    if (waiting.countOf(group) >= limit) {
      throw new TooManyRequestsResponse(
          "You have "
              + limit
              + " waiting already, which is the limit. Try again when one has started.");
    }
    return adding.get();
  }

  /** The ids of the jobs that wait, in the order in which they will start. */
  synchronized List<Object> order() {
    return waiting.inOrder().stream().map(Job::id).toList();
  }

  /** Drops a job, or interrupts it and waits for its end. */
  synchronized void cancel(Object id) throws InterruptedException {
    waiting.removeIf(job -> job.id().equals(id));
    running.forEach(
        (thread, job) -> {
          if (job.equals(id)) {
            thread.interrupt();
          }
        });
    while (running.containsValue(id)) {
      wait();
    }
  }

  private void serve() {
    for (Optional<Job> job = next(); job.isPresent(); job = next()) {
      try {
        job.get().work().run();
      } catch (InterruptedException ignored) {
        // It was cancelled, or the server is closing.
      } catch (IOException | RuntimeException e) {
        log.accept(
            Thread.currentThread().getName()
                + " failed on "
                + job.get().id()
                + ", and tries again at the next start: "
                + e);
      }
    }
  }

  private synchronized Optional<Job> next() {
    running.remove(Thread.currentThread());
    notifyAll();
    // A cancellation that came too late for the last job must not reach the next.
    Thread.interrupted();
    while (!closed && waiting.isEmpty()) {
      try {
        wait();
      } catch (InterruptedException ignored) {
        // Only closing interrupts a thread that has no job.
      }
    }
    Optional<Job> job = closed ? Optional.empty() : Optional.of(waiting.removeNext());
    job.ifPresent(started -> running.put(Thread.currentThread(), started.id()));
    return job;
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      threads.forEach(Thread::interrupt);
    }
    try {
      for (Thread thread : threads) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
