package terrarium.tournament.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import terrarium.replay.Replay;
import terrarium.tournament.plan.Job;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;

/** What one match of a backlog costs, from playing a few into a temporary folder. */
public record CostEstimate(int sampled, double secondsEach, long bytesEach) {
  private static final int MAX_SAMPLES = 60;
  private static final double ENOUGH_SECONDS = 4;

  public static CostEstimate of(Tournament tournament, Backlog backlog, List<String> jvmOptions)
      throws IOException, InterruptedException {
    List<Double> seconds = new ArrayList<>();
    long bytes = 0;
    Path scratch = Files.createTempFile("terrarium-", Replay.SUFFIX);
    try (Snapshot snapshot = Snapshot.of(tournament);
        WorkerProcess worker =
            new WorkerProcess(
                System.getProperty("java.class.path"), jvmOptions, snapshot.job().line())) {
      Iterator<Plan.PlannedMatch> sample = backlog.sample(MAX_SAMPLES).matches();
      for (double spent = 0;
          sample.hasNext() && spent < ENOUGH_SECONDS;
          spent += seconds.get(seconds.size() - 1)) {
        long start = System.nanoTime();
        worker.play(Job.lineOf(sample.next()), scratch);
        seconds.add((System.nanoTime() - start) / 1e9);
        bytes += Files.size(scratch);
      }
    } finally {
      Files.deleteIfExists(scratch);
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
