package terrarium.cluster;

import terrarium.tournament.run.Venue;

/** Makes {@code --spark} work in the builds that hold it. */
public final class Spark implements Venue.Cluster {
  @Override
  public Venue at(String master, int workerMemoryMb) {
    return new SparkVenue(master, workerMemoryMb);
  }
}
