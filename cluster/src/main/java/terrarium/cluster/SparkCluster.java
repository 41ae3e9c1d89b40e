package terrarium.cluster;

import terrarium.tournament.run.MatchRunner;

/** Makes {@code --spark} work in the builds that hold it. */
public final class SparkCluster implements MatchRunner.Cluster {
  @Override
  public MatchRunner at(String master, int workerMemoryMb) {
    return new SparkRunner(master, workerMemoryMb);
  }
}
