package terrarium.cli.matches;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.ServerOptions;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.player.BuiltInPlayers;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.replay.ReplayWriter;

/** {@code demo}. */
@Command(description = "Record a sample of every game and open the viewer")
final class DemoCommand implements Callable<Integer> {
  private static final Path FOLDER = ReplayFolder.USUAL.resolve("demo");
  private static final long SEED = 1;

  private final Context context;

  @Mixin ServerOptions server = new ServerOptions();

  DemoCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<String> names = new ArrayList<>();
    for (Game<?, ?> game : context.games().all()) {
      context.terminal().tell("Recording " + game.name() + "...");
      names.add(keep(game).getFileName().toString());
    }
    server.serve(context, List.of(FOLDER), null, running -> running.urlOf(names.get(0)));
    return Status.OK;
  }

  /** Saves a game's sample, unless an earlier demo left the very same file. */
  private Path keep(Game<?, ?> game) throws IOException {
    BuiltInPlayers.Showcase showcase = context.games().showcase(game);
    List<Entrant> entrants = new Host(context.games()).resolveAll(game, showcase.players());
    Path usual = FOLDER.resolve(game.name() + Replay.SUFFIX);
    try (Match match =
            Match.start(
                game, Setup.of(game, showcase.parameters(), SEED, entrants.size()), entrants);
        OutputFile file = new OutputFile(usual)) {
      ReplayWriter.record(match, file.stream());
      return Files.exists(usual) && Files.mismatch(usual, file.temporary()) < 0
          ? usual
          : file.commitUnderFreeName();
    }
  }
}
