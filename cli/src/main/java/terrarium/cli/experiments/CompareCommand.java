package terrarium.cli.experiments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
import terrarium.cli.options.Progress;
import terrarium.experiment.Comparison;
import terrarium.experiment.MatchPair;
import terrarium.experiment.NewFaults;
import terrarium.experiment.Pairing;
import terrarium.experiment.SequentialTest;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.PlayerSpec;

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
          try (Progress progress = new Progress(context.terminal(), options.matches)) {
            comparison.run(
                store,
                players,
                options.seed,
                options.matches,
                () -> progress.step(2, Report.text(comparison.gain())));
          }
          report(comparison, pairing, kept).print(context.terminal(), options.json);
          return Status.passedIf(comparison.verdict() != SequentialTest.Verdict.WORSE);
        });
  }

  private static PlayerSpec named(String typed, String usualName) {
    PlayerSpec player = PlayerSpec.parse(typed.replace("\\,", ","));
    return player.name().isEmpty() ? new PlayerSpec(usualName, player.player()) : player;
  }

  private Report report(Comparison comparison, Pairing pairing, KeptReplays kept)
      throws IOException {
    Report report = new Report();
    report.line(verdictOn(comparison));
    report.line(
        "The new player gains "
            + Report.text(comparison.gain())
            + " on the old one's mean "
            + (pairing.countsPoints() ? "of " : "score of ")
            + Report.number(comparison.oldMean())
            + (pairing.countsPoints() ? " points, where a win is 2" : "")
            + ", after "
            + comparison.matches()
            + " matches.");
    report.line(
        "It did better in "
            + comparison.pairsGained()
            + " of the "
            + comparison.matches() / 2
            + " pairs, and worse in "
            + comparison.pairsLost()
            + ".");
    List<NewFaults.Fault> oldFaults = comparison.oldFaults();
    if (!oldFaults.isEmpty()) {
      report.line(
          "The old player had a fault in "
              + oldFaults.size()
              + " of them, which may explain a gain: "
              + oldFaults.get(0).message().lines().findFirst().orElse(oldFaults.get(0).cause()));
    }
    report.put("verdict", comparison.verdict().name().toLowerCase(Locale.ROOT));
    report.put("difference", comparison.gain());
    report.put("matches", comparison.matches());
    report.put("margin", comparison.margin());
    report.put("measure", pairing.countsPoints() ? "points" : "score");
    report.put("oldMean", comparison.oldMean());
    report.put("pairsGained", comparison.pairsGained());
    report.put("pairsLost", comparison.pairsLost());
    report.put("pairsWithOldFaults", oldFaults.size());
    report.faults(comparison.newFaults(), kept);
    keep(comparison.mostGained(), "gained", report, kept);
    keep(comparison.mostLost(), "lost", report, kept);
    return report;
  }

  private String verdictOn(Comparison comparison) {
    String within = Report.number(comparison.margin());
    String one = newer.equals(older) ? "the new " + newer : newer;
    String other = newer.equals(older) ? "the old one" : older;
    int fewest = 2 * SequentialTest.FEWEST_TO_AGREE;
    return switch (comparison.verdict()) {
      case BETTER -> "Better: " + one + " beats " + other + ".";
      case WORSE ->
          "Worse: "
              + one
              + (comparison.neverStarts()
                  ? " fails to start in every match."
                  : " falls behind " + other + ".");
      case SAME -> "Same: " + one + " is within " + within + " of " + other + ".";
      case UNDECIDED ->
          "Undecided: allow more --matches"
              + (comparison.matches() < fewest
                  ? "; it takes at least " + fewest + " to find two players the same."
                  : ", or a wider --margin than " + within + ".");
    };
  }

  private static void keep(
      Optional<MatchPair> extreme, String word, Report report, KeptReplays kept)
      throws IOException {
    report.put(word, (Object) null);
    if (extreme.isPresent()) {
      MatchPair pair = extreme.get();
      Path older = kept.keep(pair.withOld().replay(), word + "-old");
      Path newer = kept.keep(pair.withNew().replay(), word + "-new");
      report.line("");
      report.line(
          "It "
              + word
              + " most on seed "
              + pair.seed()
              + " ("
              + Report.signed(pair.gain())
              + "). To see both side by side:");
      report.line("  " + kept.viewCommand(List.of(older, newer)));
      report.put(
          word,
          new TreeMap<>(
              Map.of(
                  "seed",
                  pair.seed(),
                  "difference",
                  pair.gain(),
                  "old",
                  older.toString(),
                  "new",
                  newer.toString())));
    }
  }
}
