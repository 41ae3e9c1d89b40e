package terrarium.classroom.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import terrarium.replay.OutputFile;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;

/** Copies a round, as the caller may see it, into an ordinary tournament folder. */
public final class RoundDownload {
  private record Standings(long missing) {}

  private final Connection connection;
  private final String round;
  private final TournamentFolder copy;
  private final Plan plan;

  /** Fetches the plan. */
  RoundDownload(Connection connection, String round, Path folder)
      throws IOException, InterruptedException {
    this.connection = connection;
    this.round = Connection.encode(round);
    copy = new TournamentFolder(folder);
    connection.download("api/rounds/" + this.round + "/plan.json", copy.planFile());
    plan = copy.plan();
  }

  public int matches() {
    return (int) plan.size();
  }

  /** Fetches the replays that the folder lacks, so a download that was cut short can go on. */
  public void fetchReplays(Runnable progress) throws IOException, InterruptedException {
    TournamentFolder remote = new TournamentFolder(Path.of(""));
    boolean isOver =
        connection.get("api/tournament/rounds/" + round + "/standings", Standings.class).missing()
            == 0;
    for (Iterator<Plan.PlannedMatch> matches = plan.matches().iterator();
        matches.hasNext();
        progress.run()) {
      Plan.PlannedMatch match = matches.next();
      try {
        if (!Files.exists(copy.replayOf(match))) {
          connection.download(
              "replays/rounds/"
                  + round
                  + "/"
                  + remote.replayOf(match).toString().replace(File.separatorChar, '/'),
              copy.replayOf(match));
        }
      } catch (Refusal e) {
        if (!e.isAbsence()) {
          throw e;
        }
        if (isOver) {
          OutputFile.write(
              copy.failureOf(match), "The match was lost on the server.\n".getBytes(UTF_8));
        }
      }
    }
  }
}
