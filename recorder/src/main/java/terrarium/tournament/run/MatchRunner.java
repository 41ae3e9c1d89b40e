package terrarium.tournament.run;

import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.function.Consumer;
import terrarium.host.pool.WorkerPool;
import terrarium.play.MatchReport;
import terrarium.play.Snapshot;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;

/** Where a tournament's matches are played. */
public interface MatchRunner {
  /** Takes each match's report, once its replay is in place. Any thread may call it. */
  interface ReportListener {
    void report(Plan.PlannedMatch planned, MatchReport report) throws IOException;
  }

  /** Plays the matches into the folder. It stops at the first exception from the listener. */
  void play(
      Tournament tournament,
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
    /**
     * A runner that gives up once it has had no executor for this long.
     *
     * @param model each executor has a pool like it
     */
    MatchRunner at(String master, Duration patience, WorkerPool model, Consumer<String> warnings);
  }
}
