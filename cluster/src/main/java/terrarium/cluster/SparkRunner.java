package terrarium.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import terrarium.game.InputException;
import terrarium.host.files.Locations;
import terrarium.host.pool.WorkerPool;
import terrarium.play.MatchOrder;
import terrarium.play.MatchReport;
import terrarium.play.Snapshot;
import terrarium.replay.OutputFile;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.plan.Tournament;
import terrarium.tournament.run.MatchRunner;
import terrarium.tournament.run.TournamentFolder;

/**
 * Keeps a cluster busy with small Spark jobs, a batch of matches each, and files their replays as
 * they come back.
 */
record SparkRunner(String master, Duration patience, WorkerPool model, Consumer<String> warnings)
    implements MatchRunner {
  private static final double BATCH_SECONDS = 1;
  private static final double BATCH_BYTES = 8e6;

  private static final int QUIET_SECONDS = 10;

  private record Batch(List<PlannedMatch> matches, List<ExecutorTask.Played> played) {}

  @Override
  public void play(
      Tournament tournament,
      Snapshot snapshot,
      Iterator<PlannedMatch> matches,
      TournamentFolder results,
      ReportListener listener)
      throws IOException, InterruptedException {
    JobBundle bundle = JobBundle.of(tournament, snapshot, model);
    model.close();
    ExecutorService threads = Executors.newCachedThreadPool();
    try (JavaSparkContext spark = connect()) {
      Broadcast<JobBundle> shipped = spark.broadcast(bundle);
      CompletionService<Batch> batches = new ExecutorCompletionService<>(threads);
      int size = 1;
      for (int pending = 0; pending > 0 || matches.hasNext(); pending--) {
        // Two batches a core hide the time that one spends on its way.
        for (; pending < 2 * spark.defaultParallelism() && matches.hasNext(); pending++) {
          List<PlannedMatch> some = take(matches, size);
          List<MatchOrder> orders =
              some.stream().map(planned -> tournament.orderOf(planned, model.games())).toList();
          batches.submit(() -> new Batch(some, run(spark, shipped, orders)));
        }
        Batch batch = next(batches, spark).get();
        file(batch, results, listener);
        size = nextSize(batch.played());
      }
    } catch (ExecutionException e) {
      throw failure(requireNonNull(e.getCause()));
    } finally {
      threads.shutdownNow();
    }
  }

  /** Spark itself would wait for an executor for ever, and in silence. */
  private Future<Batch> next(CompletionService<Batch> batches, JavaSparkContext spark)
      throws InterruptedException {
    for (long idleSeconds = 0; ; ) {
      Future<Batch> done = batches.poll(1, TimeUnit.SECONDS);
      if (done != null) {
        return done;
      }
      // The driver is among the executors that Spark lists.
      idleSeconds =
          spark.isLocal() || spark.sc().statusTracker().getExecutorInfos().length > 1
              ? 0
              : idleSeconds + 1;
      if (idleSeconds > 0 && idleSeconds >= patience.toSeconds()) {
        throw new InputException(
            "Spark at "
                + master
                + " gave no executor in "
                + idleSeconds
                + " s; check that it has workers with free cores and memory, or raise --spark-wait; finished matches are kept");
      }
      if (idleSeconds == Math.max(1, Math.min(QUIET_SECONDS, patience.toSeconds() / 2))) {
        warnings.accept(
            "Spark at "
                + master
                + " has no executor for this tournament; waiting up to "
                + patience.toSeconds()
                + " s for one");
      }
    }
  }

  private JavaSparkContext connect() {
    SparkConf settings =
        new SparkConf()
            .setAppName("Terrarium")
            .setIfMissing("spark.master", master)
            .setIfMissing("spark.ui.enabled", "false");
    if (master.startsWith("local")) {
      // Its ports would offer every player's source and the seeds to the network, and to other
      // accounts.
      settings
          .set("spark.driver.bindAddress", "127.0.0.1")
          .set("spark.driver.host", "127.0.0.1")
          .setIfMissing("spark.authenticate", "true");
    }
    try {
      JavaSparkContext spark = new JavaSparkContext(settings);
      spark.addJar(Locations.homeOf(SparkRunner.class).toUri().toString());
      return spark;
    } catch (Exception e) {
      throw failure(e);
    }
  }

  private InputException failure(Throwable cause) {
    return new InputException(
        "Spark at "
            + master
            + " failed: "
            + String.valueOf(cause.getMessage()).lines().findFirst().orElse("")
            + "; finished matches are kept",
        cause);
  }

  private static List<PlannedMatch> take(Iterator<PlannedMatch> matches, int count) {
    List<PlannedMatch> some = new ArrayList<>();
    while (some.size() < count && matches.hasNext()) {
      some.add(matches.next());
    }
    return some;
  }

  private static List<ExecutorTask.Played> run(
      JavaSparkContext spark, Broadcast<JobBundle> bundle, List<MatchOrder> matches) {
    return spark
        .parallelize(
            new ArrayList<>(
                matches.stream()
                    .map(order -> JobBundle.CODEC.encode(MatchOrder.class, order))
                    .toList()),
            1)
        .map(new ExecutorTask(bundle))
        .collect();
  }

  private static void file(Batch batch, TournamentFolder results, ReportListener listener)
      throws IOException {
    for (int i = 0; i < batch.matches().size(); i++) {
      ExecutorTask.Played played = batch.played().get(i);
      if (!played.unfit().isEmpty()) {
        throw new InputException(played.unfit());
      }
      if (played.replay().length > 0) {
        OutputFile.write(results.replayOf(batch.matches().get(i)), played.replay());
      }
      listener.report(
          batch.matches().get(i),
          requireNonNull(JobBundle.CODEC.decode(MatchReport.class, played.report())));
    }
  }

  /** Grows by at most fourfold, because a few quick matches say little of the next. */
  private static int nextSize(List<ExecutorTask.Played> last) {
    double seconds = last.stream().mapToDouble(ExecutorTask.Played::seconds).sum();
    double bytes = last.stream().mapToDouble(played -> played.replay().length).sum();
    return Math.max(
        1,
        (int) (last.size() * Math.min(4, Math.min(BATCH_SECONDS / seconds, BATCH_BYTES / bytes))));
  }
}
