package terrarium.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;

/** {@code run GAME}. */
@Command
@SuppressWarnings("NullAway.Init")
final class RunCommand implements Callable<Integer> {

  private final Context context;
  private final Game<?, ?> game;

  @Spec CommandSpec spec;
  @Mixin PlayerOptions players = new PlayerOptions();

  @Option(
      names = {"-s", "--seed"},
      paramLabel = "SEED",
      description = "The seed (default: a random one)")
  long seed = Context.randomSeed();

  @Mixin RecordingOptions recording = new RecordingOptions();

  RunCommand(Context context, Game<?, ?> game) {
    this.context = context;
    this.game = game;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Entrant> entrants = players.entrants(context, game);
    Setup setup = Setup.of(game, PerGameCommand.typed(context, game, spec), seed, entrants.size());
    recording.claimOutputs(context, game);
    try (Match match = Match.start(game, setup, entrants)) {
      return recording.record(
          context, match, Header.of(match), NoteSource.of(match), game.name() + "-" + seed);
    }
  }
}
