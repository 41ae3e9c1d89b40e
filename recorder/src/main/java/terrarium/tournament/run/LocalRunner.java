package terrarium.tournament.run;

import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import terrarium.host.pool.WorkerPool;
import terrarium.play.Jobs;
import terrarium.play.PooledMatches;
import terrarium.play.Snapshot;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;

/** Plays matches in a pool on this machine, so many at a time. */
public record LocalRunner(WorkerPool workers, int jobs) implements MatchRunner {
  @Override
  public void play(
      Tournament tournament,
      Snapshot snapshot,
      Iterator<Plan.PlannedMatch> matches,
      TournamentFolder results,
      ReportListener listener)
      throws IOException, InterruptedException {
    PooledMatches pooled = new PooledMatches(workers, snapshot.roster());
    // The workers go before the snapshot, whose files they have open.
    try (workers;
        Jobs threads = new Jobs(jobs)) {
      Callable<Boolean> job =
          () -> {
            for (Plan.PlannedMatch next = nextOf(matches); next != null; next = nextOf(matches)) {
              listener.report(
                  next,
                  pooled.record(
                      tournament.orderOf(next, workers.games()),
                      tournament.thin(),
                      results.replayOf(next)));
            }
            return true;
          };
      threads.runAll(Collections.nCopies(jobs, job));
    }
  }

  private static Plan.@Nullable PlannedMatch nextOf(Iterator<Plan.PlannedMatch> matches) {
    synchronized (matches) {
      return matches.hasNext() ? matches.next() : null;
    }
  }
}
