package terrarium.tournament.run;

import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import terrarium.tournament.plan.Plan;

/** Where a tournament's matches are played. */
public interface MatchRunner {

  /** Takes each match's report, once its replay is in place. Any thread may call it. */
  interface ReportListener {
    void report(Plan.PlannedMatch planned, WorkerProcess.Report report) throws IOException;
  }

  /** Plays the matches into the folder. It stops at the first exception from the listener. */
  void play(
      Snapshot snapshot,
      Iterator<Plan.PlannedMatch> matches,
      TournamentFolder results,
      ReportListener listener)
      throws IOException, InterruptedException;

  /**
   * Makes runners on a cluster. It is found through {@link java.util.ServiceLoader}, in builds that
   * have one.
   */
  interface Cluster {
    /** A runner that gives up once it has had no executor for this long. */
    MatchRunner at(
        String master, Duration patience, List<String> jvmOptions, Consumer<String> warnings);
  }
}
