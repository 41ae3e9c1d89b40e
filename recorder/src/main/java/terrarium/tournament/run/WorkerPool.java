package terrarium.tournament.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.stream.Stream;
import terrarium.tournament.plan.MatchOrder;
import terrarium.tournament.plan.Tournament;

/**
 * Workers that stay warm, for a caller who chooses later matches by the results of earlier ones.
 */
public final class WorkerPool implements AutoCloseable {
  private final Snapshot snapshot;
  private final List<WorkerProcess> workers;
  private final BlockingDeque<WorkerProcess> idle;
  private final ExecutorService threads;

  public WorkerPool(Tournament players, int jobs, List<String> jvmOptions) throws IOException {
    snapshot = Snapshot.of(players);
    String jobLine = snapshot.job().line();
    workers =
        Stream.generate(
                () -> new WorkerProcess(System.getProperty("java.class.path"), jvmOptions, jobLine))
            .limit(jobs)
            .toList();
    idle = new LinkedBlockingDeque<>(workers);
    threads = Executors.newFixedThreadPool(jobs);
  }

  /** Matches start in the order in which they are asked for. */
  public Future<WorkerProcess.Report> play(MatchOrder order, Path target) {
    return threads.submit(
        () -> {
          WorkerProcess worker = idle.takeFirst();
          try {
            return worker.play(order.line(), target);
          } finally {
            idle.addFirst(worker);
          }
        });
  }

  /** Drops the matches that are waiting or under way. */
  @Override
  public void close() throws IOException {
    threads.shutdownNow();
    workers.forEach(WorkerProcess::abandon);
    snapshot.close();
  }
}
