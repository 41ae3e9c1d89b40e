package terrarium.cli.matches;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import terrarium.analysis.sql.Checks;
import terrarium.cli.Context;
import terrarium.cli.options.CheckOption;
import terrarium.cli.options.PerGameCommand;
import terrarium.cli.options.PlayerOptions;
import terrarium.cli.options.RecordingOptions;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.play.PooledMatches;
import terrarium.play.SecretSeeds;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.tournament.run.RepeatCheck;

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
  @Nullable Long given;

  @Option(
      names = "--secret-seed",
      description = "Play so that no player can work out the seed, as a class does")
  boolean secretSeed;

  @Option(
      names = "--check-repeatable",
      description =
          "Play it a second time in a fresh JVM, and name the first seat and tick that differ")
  boolean checkRepeatable;

  @Mixin CheckOption check = new CheckOption();
  @Mixin RecordingOptions recording = new RecordingOptions();

  RunCommand(Context context, Game<?, ?> game) {
    this.context = context;
    this.game = game;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Host host = players.hosting.host(context);
    if (secretSeed) {
      // The replay has the seed in its header, and perhaps in its name, while the match is played.
      host.hideNewFilesIn(recording.folder());
    }
    List<Entrant> entrants = players.entrants(host, game);
    long seed = given != null ? given : secretSeed ? SecretSeeds.draw() : Context.randomSeed();
    Setup setup =
        Setup.of(game, PerGameCommand.typed(context, game, spec), seed, entrants.size())
            .withSecretSeed(secretSeed);
    try (Checks checks = check.readForOneMatch(context)) {
      recording.claimOutputs(context, game);
      return play(setup, entrants, checks, host);
    }
  }

  private int play(Setup setup, List<Entrant> entrants, Checks checks, Host host)
      throws IOException, InterruptedException {
    try (Match match = Match.start(game, setup, entrants)) {
      checks.prepareFor(List.of(Header.of(match)));
      return recording.record(
          context,
          match,
          Header.of(match),
          NoteSource.of(match),
          game.name() + "-" + setup.seed(),
          saved -> {
            boolean passes = recording.passes(checks, saved, context.terminal());
            return (!checkRepeatable || repeats(saved, host)) && passes;
          });
    }
  }

  private boolean repeats(Path saved, Host host) throws IOException, InterruptedException {
    Optional<String> difference =
        RepeatCheck.differenceFrom(
            saved, PooledMatches.of(host, game, PlayerSpec.parseAll(players.typed())));
    context
        .terminal()
        .tell(
            difference
                .map(
                    found ->
                        "Not repeatable: "
                            + found
                            + ".\nLook for the clock, a race between threads, or a hash table whose keys have no hashCode of their own.")
                .orElse("Repeatable: a second JVM played the same match."));
    return difference.isEmpty();
  }
}
