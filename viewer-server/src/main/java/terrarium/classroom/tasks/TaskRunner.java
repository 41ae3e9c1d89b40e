package terrarium.classroom.tasks;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import terrarium.game.InputException;
import terrarium.host.pool.Message;
import terrarium.host.pool.Request;
import terrarium.host.pool.WorkerKind;
import terrarium.host.pool.WorkerLostException;
import terrarium.host.pool.WorkerPool;
import terrarium.host.process.HostFailure;
import terrarium.host.process.Shutdown;

/**
 * Runs the class's tasks in warm workers, so that no upload can fill the server's own memory.
 *
 * @param log takes what is for the server's owner alone
 */
public record TaskRunner(WorkerPool workers, Consumer<String> log) {
  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

  /**
   * A failure of the server's is never the task's: it is tried again until it works, or the calling
   * thread is interrupted. A task that ends its worker is given a second one.
   *
   * @throws TaskFailure if the task is to blame
   */
  public <R> R run(Request<R> task, Duration limit, Consumer<String> progress)
      throws TaskFailure, InterruptedException {
    Message.Listener listener =
        message -> {
          progress.accept(((Message.Progress) message).line());
          return null;
        };
    boolean wasLost = false;
    for (Duration pause = Duration.ofMillis(250);
        ;
        pause = pause.multipliedBy(pause.compareTo(LONGEST_PAUSE) < 0 ? 2 : 1)) {
      Instant deadline = Instant.now().plus(limit);
      try {
        return workers.run(WorkerKind.USUAL, task, listener, limit);
      } catch (InputException e) {
        throw new TaskFailure(String.valueOf(e.getMessage()));
      } catch (WorkerLostException e) {
        if (Instant.now().isAfter(deadline)) {
          throw new TaskFailure(e.reason());
        }
        log.accept("a task ended early: " + e.reason());
        if (wasLost) {
          throw new TaskFailure("its JVM ended early twice, as it does when memory runs out");
        }
        wasLost = true;
      } catch (HostFailure | IOException e) {
        Shutdown.blockIfBegun();
        log.accept("a task could not be run, and is tried again: " + e.getMessage());
        Thread.sleep(pause.toMillis());
      }
    }
  }
}
