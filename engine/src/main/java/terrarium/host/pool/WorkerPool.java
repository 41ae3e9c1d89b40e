package terrarium.host.pool;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.host.isolation.JvmCommand;
import terrarium.host.isolation.SpareJvms;

/**
 * Runs requests in JVMs that it starts as they are needed, and keeps warm. It runs as many at once
 * as it is asked to, so a caller limits that by its own threads.
 */
public final class WorkerPool implements AutoCloseable {
  public static final Duration NO_LIMIT = Duration.ofDays(36_500);

  private static final int USUAL_MEMORY_MB = 1024;

  /** A pipe cannot be interrupted, so another thread waits at it. */
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "terrarium-request");
            thread.setDaemon(true);
            return thread;
          });

  private final Games games;
  private final @Nullable Integer memoryMb;
  private final boolean isInBackground;
  private final Deque<WorkerProcess> idle = new ArrayDeque<>();
  private final SpareJvms spares = new SpareJvms();

  public WorkerPool(Games games) {
    this(games, null, false);
  }

  /**
   * Starts nothing yet.
   *
   * @param memoryMb of each worker; null for as much as {@code -Xmx} gave this JVM, or else 1 GiB
   * @param isInBackground whether its workers give way to this JVM, as a server's must
   */
  public WorkerPool(Games games, @Nullable Integer memoryMb, boolean isInBackground) {
    this.games = games;
    this.memoryMb = memoryMb;
    this.isInBackground = isInBackground;
  }

  public Games games() {
    return games;
  }

  public int memoryMb() {
    return memoryMb != null ? memoryMb : JvmCommand.ownMemoryMb().orElse(USUAL_MEMORY_MB);
  }

  public SpareJvms spares() {
    return spares;
  }

  /**
   * Waits for a request's answer. If this thread is interrupted, the worker is ended.
   *
   * @throws IOException if the listener did
   * @throws terrarium.game.InputException if the request did
   * @throws terrarium.host.process.HostFailure if the request is not to blame
   */
  public <R> R run(WorkerKind kind, Request<R> request, Message.Listener listener, Duration limit)
      throws IOException, InterruptedException, WorkerLostException {
    WorkerProcess worker =
        take(
            new WorkerKind(
                kind.isConfined(),
                kind.shown(),
                Math.min(kind.maxMemoryMb(), memoryMb()),
                kind.hasOtherHashes(),
                kind.servesPrograms()));
    Lock listening = new ReentrantLock();
    Future<R> answer =
        THREADS.submit(
            () -> {
              listening.lockInterruptibly();
              try {
                return worker.run(request, listener);
              } finally {
                listening.unlock();
              }
            });
    try {
      return answer.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new WorkerLostException(
          "it passed the limit of " + limit.toSeconds() + " seconds, and was stopped");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof WorkerLostException lost) {
        throw lost;
      }
      throw Failures.rethrown(e);
    } finally {
      // One that was shown a player's jars is of no use for another player.
      if (!answer.cancel(true) && worker.isFit() && kind.shown().isEmpty()) {
        giveBack(worker);
      } else {
        worker.close();
      }
      // The listener is not called once this has returned.
      listening.lock();
    }
  }

  private synchronized WorkerProcess take(WorkerKind kind) throws IOException {
    for (WorkerProcess worker : List.copyOf(idle)) {
      if (worker.kind.equals(kind)) {
        idle.remove(worker);
        if (worker.isFit()) {
          return worker;
        }
        worker.close();
      }
    }
    return new WorkerProcess(kind, games, isInBackground);
  }

  private synchronized void giveBack(WorkerProcess worker) {
    idle.push(worker);
  }

  /** Ends the JVMs that are waiting. A later request starts others. */
  @Override
  public synchronized void close() {
    idle.forEach(WorkerProcess::close);
    idle.clear();
    spares.close();
  }
}
