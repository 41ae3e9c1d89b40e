package terrarium.cli.tournaments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsJson;
import terrarium.analysis.StandingsText;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.tournament.run.TournamentFolder;

/** {@code standings DIR}. */
@Command(description = "Rank a tournament's players, with 95%% intervals")
final class StandingsCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "DIR", description = "A tournament's folder")
  Path folder = Path.of("");

  @Option(names = "--pairs", description = "Compare every two players, not only neighbours")
  boolean allPairs;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  StandingsCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Standings standings = Standings.of(new TournamentFolder(folder));
    if (json) {
      context.terminal().printJson(StandingsJson.of(standings));
    } else {
      StandingsText.lines(standings, allPairs).forEach(context.terminal()::print);
    }
    return Status.OK;
  }
}
