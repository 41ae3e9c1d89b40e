package terrarium.classroom.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.server.PublicTournament;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Copies a round, as the caller may see it, into an ordinary tournament folder. */
public final class RoundDownload {
  private record Standings(long missing) {}

  private final Connection connection;
  private final String round;
  private final Plan plan;

  /** Fetches the plan. */
  RoundDownload(Connection connection, String round) throws InterruptedException {
    this.connection = connection;
    this.round = Connection.encode(round);
    plan =
        JsonMapper.shared()
            .treeToValue(
                connection.get("api/rounds/" + this.round + "/plan.json", JsonNode.class),
                Plan.class);
  }

  public int matches() {
    return (int) plan.size();
  }

  /** The round's name, numbered if anything but a download of the same plan has it. */
  public Path freeFolder() {
    for (int number = 1; ; number++) {
      Path folder = Path.of(Downloads.plain(round) + (number == 1 ? "" : "-" + number));
      if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS) || isIn(folder)) {
        return folder;
      }
    }
  }

  /** Whether a folder holds this very plan. */
  public boolean isIn(Path folder) {
    try {
      return new TournamentFolder(folder).plan().equals(plan);
    } catch (InputException noPlan) {
      return false;
    }
  }

  /** Fetches the replays that the folder lacks, so a download that was cut short can go on. */
  public void saveIn(Path folder, Runnable progress) throws IOException, InterruptedException {
    TournamentFolder copy = new TournamentFolder(folder);
    if (!isIn(folder)) {
      copy.write(plan);
    }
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
        if (isOver && !Files.exists(copy.failureOf(match))) {
          OutputFile.write(copy.failureOf(match), PublicTournament.LOST.getBytes(UTF_8));
        }
      }
    }
  }
}
