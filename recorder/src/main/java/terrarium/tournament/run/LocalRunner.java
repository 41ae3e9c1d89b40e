package terrarium.tournament.run;

import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import terrarium.game.InputException;
import terrarium.tournament.plan.Job;
import terrarium.tournament.plan.Plan;

/** Plays matches in worker JVMs on this machine. */
public record LocalRunner(int jobs, List<String> jvmOptions) implements MatchRunner {

  @Override
  public void play(
      Snapshot snapshot,
      Iterator<Plan.PlannedMatch> matches,
      TournamentFolder results,
      ReportListener listener)
      throws IOException, InterruptedException {
    String jobLine = snapshot.job().line();
    AtomicBoolean stopping = new AtomicBoolean();
    Supplier<Optional<Plan.PlannedMatch>> queue =
        () -> {
          synchronized (matches) {
            return !stopping.get() && matches.hasNext()
                ? Optional.of(matches.next())
                : Optional.empty();
          }
        };
    Callable<Boolean> shift =
        () -> {
          try (WorkerProcess worker =
              new WorkerProcess(System.getProperty("java.class.path"), jvmOptions, jobLine)) {
            for (Optional<Plan.PlannedMatch> next = queue.get();
                next.isPresent();
                next = queue.get()) {
              listener.report(
                  next.get(), worker.play(Job.lineOf(next.get()), results.replayOf(next.get())));
            }
            return true;
          } finally {
            stopping.set(true);
          }
        };
    ExecutorService threads = Executors.newFixedThreadPool(jobs);
    try {
      for (Future<Boolean> ended : threads.invokeAll(Collections.nCopies(jobs, shift))) {
        ended.get();
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException io) {
        throw io;
      }
      throw e.getCause() instanceof InputException input ? input : new IllegalStateException(e);
    } finally {
      threads.shutdownNow();
    }
  }
}
