package terrarium.cli.matches;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import terrarium.analysis.sql.Checks;
import terrarium.check.HuntMatches;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.CheckOption;
import terrarium.cli.options.PerGameCommand;
import terrarium.cli.options.PlayerOptions;
import terrarium.cli.options.RecordingOptions;
import terrarium.export.CommandText;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.play.PooledMatches;
import terrarium.progress.Progress;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.rerun.Hunt;
import terrarium.tournament.plan.SeedRange;

/** {@code hunt GAME}. */
@Command(
    footer =
        "%nA number may be a range, such as 10..50, and any value a list. The exit status is 1 if a match is found.")
@SuppressWarnings("NullAway.Init")
final class HuntCommand implements Callable<Integer> {

  private final Context context;
  private final Game<?, ?> game;

  @Spec CommandSpec spec;
  @Mixin PlayerOptions players = new PlayerOptions();

  @Option(
      names = {"-s", "--seeds", "--seed"},
      paramLabel = "FROM..TO",
      description =
          "The seeds to try, one match each; at most " + SeedRange.MAX_SEEDS + " (default: 1..100)")
  String seeds = "1..100";

  @Option(
      names = "--below",
      paramLabel = "SCORE",
      description = "Also look for a match in which seat 0 scores under this")
  @Nullable Double below;

  @Option(
      names = "--reference",
      paramLabel = "PLAYER",
      description =
          "With --below: shrink only to matches in which this player reaches the score (default: champion)")
  String reference = "champion";

  @Mixin CheckOption check = new CheckOption();
  @Mixin RecordingOptions recording = new RecordingOptions();

  HuntCommand(Context context, Game<?, ?> game) {
    this.context = context;
    this.game = game;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<String> doubt = SeedRange.doubtAbout(seeds);
    // After -s or --seed, a lone number is plainly one seed.
    if (doubt.isPresent()
        && spec.commandLine().getParseResult().originalArgs().stream()
            .anyMatch(word -> word.startsWith("--seeds"))) {
      throw new InputException("--seeds " + doubt.get());
    }
    SeedRange range =
        SeedRange.parse(seeds)
            .orElseThrow(
                () ->
                    new InputException(
                        "--seeds must be a number or a rising range such as 1..100, not '"
                            + seeds
                            + "'"));
    if (range.count() > SeedRange.MAX_SEEDS) {
      throw new InputException(
          "--seeds "
              + seeds
              + " passes the limit of "
              + SeedRange.MAX_SEEDS
              + " seeds; hunt through a part at a time");
    }
    Host host = players.hosting.host(context);
    List<Entrant> entrants = players.entrants(host, game);
    List<PlayerSpec> listed = PlayerSpec.parseAll(players.typed());
    List<PlayerSpec> named =
        IntStream.range(0, listed.size())
            .mapToObj(
                seat ->
                    new PlayerSpec(
                        entrants.get(seat).name(),
                        listed.get(seat).player(),
                        entrants.get(seat).settings()))
            .toList();
    PlayerSpec standard = below == null ? named.get(0) : PlayerSpec.parse(reference);
    host.resolve(game, standard);
    PooledMatches matches =
        PooledMatches.of(host, game, Stream.concat(named.stream(), Stream.of(standard)).toList());
    try (Checks checks = check.readForOneMatch(context)) {
      Hunt hunt =
          new Hunt(
              game,
              PerGameCommand.typed(context, game, spec),
              named,
              below,
              new HuntMatches(matches, checks));
      recording.claimOutputs(context, game);
      return search(hunt, range, entrants, checks);
    }
  }

  private int search(Hunt hunt, SeedRange range, List<Entrant> entrants, Checks checks)
      throws IOException, InterruptedException {
    Progress progress = context.terminal().progress();
    Optional<Hunt.Find> found = hunt.firstIn(range.first(), range.last(), progress);
    if (found.isEmpty()) {
      hunt.unreadSettings().warnings().forEach(context.terminal()::warn);
      context.terminal().tell("Nothing failed in " + range.count() + " matches.");
      return Status.OK;
    }
    context
        .terminal()
        .tell(
            "Seed "
                + found.get().setup().seed()
                + " fails ("
                + found.get().description()
                + "). Shrinking...");
    Hunt.Find smallest = hunt.shrink(found.get(), progress);
    if (!hunt.isThePlayersOwn(smallest)) {
      context
          .terminal()
          .warn(reference + " scores under --below in this match too, so it may allow no more");
    }
    return save(smallest, entrants, checks);
  }

  private int save(Hunt.Find found, List<Entrant> entrants, Checks checks)
      throws IOException, InterruptedException {
    try (Match match = Match.start(game, found.setup(), entrants)) {
      context
          .terminal()
          .tell(
              "Smallest found ("
                  + found.description()
                  + "):\n  "
                  + CommandText.toRun(Header.of(match))
                  + check.asTyped());
      recording.record(
          context,
          match,
          Header.of(match),
          NoteSource.of(match),
          "hunt-" + game.name() + "-" + found.setup().seed(),
          saved -> recording.passes(checks, saved, context.terminal()));
    }
    return Status.CHECK_FAILED;
  }
}
