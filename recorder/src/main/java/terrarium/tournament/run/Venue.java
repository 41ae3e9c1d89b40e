package terrarium.tournament.run;

import java.io.IOException;
import java.util.Iterator;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;

/** Where a tournament's matches are played. */
public interface Venue {

  /** Takes each match's report, once its replay is in place. Any thread may call it. */
  interface Desk {
    void report(Plan.Fixture fixture, WorkerProcess.Report report) throws IOException;
  }

  /** Plays the fixtures into the folder. It stops at the first exception from the desk. */
  void play(Tournament tournament, Iterator<Plan.Fixture> fixtures, Results results, Desk desk)
      throws IOException, InterruptedException;

  /**
   * Makes venues on a cluster. It is found through {@link java.util.ServiceLoader}, in builds that
   * have one.
   */
  interface Cluster {
    Venue at(String master, int workerMemoryMb);
  }
}
