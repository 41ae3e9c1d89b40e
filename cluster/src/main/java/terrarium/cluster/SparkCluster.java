package terrarium.cluster;

import java.time.Duration;
import java.util.function.Consumer;
import terrarium.game.InputException;
import terrarium.host.pool.WorkerPool;
import terrarium.tournament.run.MatchRunner;

/** Makes {@code --spark} work in the builds that hold it. */
public final class SparkCluster implements MatchRunner.Cluster {
  @Override
  public MatchRunner at(
      String master, Duration patience, WorkerPool model, Consumer<String> warnings) {
    // spark-submit has by now set itself up for its own master, which cannot be changed.
    String submitted = System.getProperty("spark.master", master);
    if (submitted.startsWith("local") && !master.startsWith("local")) {
      throw new InputException(
          "--spark asks for "
              + master
              + ", but Spark was started for "
              + submitted
              + "; give spark-submit '--master "
              + master
              + "' too");
    }
    if (!submitted.equals(master)) {
      warnings.accept(
          "Spark was started for " + submitted + ", which is used in place of " + master);
    }
    return new SparkRunner(submitted, patience, model, warnings);
  }
}
