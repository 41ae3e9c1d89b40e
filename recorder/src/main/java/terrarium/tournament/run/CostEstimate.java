package terrarium.tournament.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import terrarium.host.files.ScratchFolder;
import terrarium.host.pool.WorkerPool;
import terrarium.play.PooledMatches;
import terrarium.play.Snapshot;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;

/** What one match of a backlog costs, from playing a few into a temporary folder. */
public record CostEstimate(int sampled, double secondsEach, long bytesEach) {
  private static final int MAX_SAMPLES = 60;
  private static final double ENOUGH_SECONDS = 4;

  public static CostEstimate of(Tournament tournament, Backlog backlog, WorkerPool workers)
      throws IOException, InterruptedException {
    List<Double> seconds = new ArrayList<>();
    long bytes = 0;
    try (ScratchFolder scratch = ScratchFolder.create();
        Snapshot snapshot = Snapshot.of(tournament.players());
        workers) {
      PooledMatches pooled = new PooledMatches(workers, snapshot.roster());
      Path replay = scratch.path().resolve("sample");
      Iterator<Plan.PlannedMatch> sample = backlog.sample(MAX_SAMPLES).matches();
      for (double spent = 0;
          sample.hasNext() && spent < ENOUGH_SECONDS;
          spent += seconds.get(seconds.size() - 1)) {
        long start = System.nanoTime();
        pooled.record(
            tournament.orderOf(sample.next(), workers.games()), tournament.thin(), replay);
        seconds.add((System.nanoTime() - start) / 1e9);
        bytes += replay.toFile().length();
      }
    }
    // The first half also pays for starting and warming up the worker.
    double warm =
        seconds.stream()
            .skip(seconds.size() / 2)
            .mapToDouble(Double::doubleValue)
            .average()
            .orElse(0);
    return new CostEstimate(seconds.size(), warm, bytes / Math.max(1, seconds.size()));
  }
}
