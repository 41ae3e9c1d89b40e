package terrarium.cli.tournaments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.Changes;
import terrarium.analysis.ChangesJson;
import terrarium.analysis.ChangesText;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.StandingsText;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.game.InputException;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentReader;

/** {@code standings DIR}. */
@Command(description = "Rank a tournament's players, with 95%% intervals")
final class StandingsCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "DIR", description = "A tournament's folder")
  Path folder = Path.of("");

  @Option(names = "--pairs", description = "Compare every two players, not only neighbours")
  boolean allPairs;

  @Option(
      names = "--against",
      paramLabel = "OLDER",
      description = "Show what changed since the tournament in this folder")
  @Nullable Path older;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  StandingsCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    if (older != null) {
      compareWith(older);
    } else if (json) {
      context.terminal().printJson(StandingsJson.of(standingsOf(folder)));
    } else {
      StandingsText.lines(standingsOf(folder), allPairs).forEach(context.terminal()::print);
    }
    return Status.OK;
  }

  private void compareWith(Path earlier) throws IOException {
    String game = new TournamentFolder(folder).plan().game();
    String earlierGame = new TournamentFolder(earlier).plan().game();
    if (!game.equals(earlierGame)) {
      throw new InputException(
          earlier
              + ": it is a tournament of "
              + earlierGame
              + "; give --against one of "
              + game
              + ", as "
              + folder
              + " is");
    }
    Standings standings = standingsOf(folder);
    Changes changes = new Changes(standings, standingsOf(earlier));
    if (json) {
      context.terminal().printJson(ChangesJson.of(changes));
    } else {
      (allPairs ? StandingsText.lines(standings, true) : StandingsText.summary(standings))
          .forEach(context.terminal()::print);
      context.terminal().print("");
      ChangesText.lines(changes, earlier).forEach(context.terminal()::print);
    }
  }

  private Standings standingsOf(Path results) {
    return new Standings(TournamentReader.of(results, context.terminal().progress()));
  }
}
