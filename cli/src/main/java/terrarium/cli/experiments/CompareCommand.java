package terrarium.cli.experiments;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.PerGameCommand;
import terrarium.experiment.Comparison;
import terrarium.experiment.ComparisonReport;
import terrarium.experiment.Pairing;
import terrarium.experiment.Report;
import terrarium.experiment.SequentialTest;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.PlayerSpec;
import terrarium.progress.Stage;

/** {@code compare GAME OLD NEW}. */
@Command(footer = ExperimentOptions.FOOTER + " The exit status is 1 if NEW is worse.")
@SuppressWarnings("NullAway.Init")
final class CompareCommand implements Callable<Integer> {
  private final Context context;
  private final Game<?, ?> game;

  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description =
          "A player, as after -p, such as git:HEAD:bot. Its seat is called old, unless it has NAME= in front")
  String older;

  @Parameters(index = "1", paramLabel = "NEW", description = "Another, called new")
  String newer;

  @Option(
      names = "--margin",
      paramLabel = "D",
      description =
          "A difference this small counts as the same (default: 2%% of OLD's score, or 0.2 points where a win is 2)")
  @Nullable Double margin;

  @Mixin ExperimentOptions options = new ExperimentOptions();

  CompareCommand(Context context, Game<?, ?> game) {
    this.context = context;
    this.game = game;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (margin != null && !(margin >= 0 && Double.isFinite(margin))) {
      throw new InputException("--margin must be 0 or more");
    }
    List<PlayerSpec> players =
        options.withSettings(
            Stream.concat(
                    Stream.of(named(older, "old"), named(newer, "new")),
                    PlayerSpec.parseAll(options.with).stream())
                .toList());
    Pairing pairing = new Pairing(game, PerGameCommand.typed(context, game, spec), players);
    Comparison comparison = new Comparison(pairing, margin);
    return options.run(
        context,
        game,
        "compare",
        players,
        (store, kept) -> {
          context
              .terminal()
              .tell(
                  "Comparing, in at most "
                      + options.matches
                      + " matches"
                      + (pairing.isDuel() ? " against each other." : "."));
          try (Stage stage =
              context
                  .terminal()
                  .progress()
                  .start("Comparing", options.matches, "matches")
                  .mayEndEarly()) {
            comparison.run(
                store,
                players,
                options.seed,
                options.matches,
                () -> {
                  stage.step(2);
                  stage.setRemark(Report.text(comparison.gain()));
                });
          }
          options.print(
              ComparisonReport.of(comparison, pairing, older, newer, kept), context.terminal());
          return Status.passedIf(comparison.verdict() != SequentialTest.Verdict.WORSE);
        });
  }

  private static PlayerSpec named(String typed, String usualName) {
    PlayerSpec player = PlayerSpec.parse(typed.replace("\\,", ","));
    return player.name().isEmpty() ? new PlayerSpec(usualName, player.player()) : player;
  }
}
