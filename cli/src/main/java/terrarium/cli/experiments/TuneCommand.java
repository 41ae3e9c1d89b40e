package terrarium.cli.experiments;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.PerGameCommand;
import terrarium.experiment.Pairing;
import terrarium.experiment.PlayedTrials;
import terrarium.experiment.Report;
import terrarium.experiment.SettingRange;
import terrarium.experiment.Tuning;
import terrarium.experiment.TuningReport;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.PlayerSpec;
import terrarium.host.SettingOverrides;
import terrarium.progress.Stage;

/** {@code tune GAME -p NAME=PLAYER --range NAME.KEY=A..B}. */
@Command(footer = ExperimentOptions.FOOTER)
@SuppressWarnings("NullAway.Init")
final class TuneCommand implements Callable<Integer> {
  private final Context context;
  private final Game<?, ?> game;

  @Spec CommandSpec spec;

  @Option(
      names = {"-p", "--players"},
      paramLabel = "NAME=PLAYER",
      required = true,
      description = "The player to tune. Any others are its company, as after --with")
  List<String> lists = new ArrayList<>();

  @Option(
      names = "--range",
      paramLabel = "NAME.KEY=VALUES",
      required = true,
      description =
          "A setting to search: 1..9 for whole numbers, 1.0..9.0 for real ones, or a list such as bold,shy; may be repeated")
  List<String> typedRanges = new ArrayList<>();

  @Mixin ExperimentOptions options = new ExperimentOptions();

  TuneCommand(Context context, Game<?, ?> game) {
    this.context = context;
    this.game = game;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    SettingOverrides searched = new SettingOverrides("--range", typedRanges);
    List<PlayerSpec> players = seatsOf(searched);
    PlayerSpec tuned = players.get(0);
    List<SettingRange> ranges =
        searched.of(tuned.name()).entrySet().stream()
            .map(range -> SettingRange.parse(range.getKey(), range.getValue()))
            .toList();
    Tuning tuning = new Tuning(ranges);
    Pairing pairing = new Pairing(game, PerGameCommand.typed(context, game, spec), players);
    return options.run(
        context,
        game,
        "tune",
        players,
        (store, kept) -> {
          context
              .terminal()
              .tell("Tuning " + tuned.name() + ", in at most " + options.matches + " matches.");
          Report report;
          try (Stage stage =
              context.terminal().progress().start("Tuning", options.matches, "matches")) {
            PlayedTrials trials = new PlayedTrials(pairing, store, tuned.settings(), stage::step);
            Tuning.Result result = tuning.run(trials, options.seed, options.matches);
            report = TuningReport.of(tuned, ranges, result, trials.newFaults(), kept);
          }
          options.print(report, context.terminal());
          return Status.OK;
        });
  }

  /** The tuned player twice, at its defaults and not, and then its company. */
  private List<PlayerSpec> seatsOf(SettingOverrides searched) {
    List<PlayerSpec> all =
        options.withSettings(
            PlayerSpec.parseAll(Stream.concat(lists.stream(), options.with.stream()).toList()));
    searched.requireAmong(all.stream().map(PlayerSpec::name).toList());
    List<PlayerSpec> tuned =
        all.stream().filter(player -> !searched.of(player.name()).isEmpty()).toList();
    if (tuned.size() > 1) {
      throw new InputException(
          "--range fits "
              + tuned.size()
              + " players; tune one at a time, and give it a name of its own");
    }
    return Stream.of(tuned, tuned, all.stream().filter(player -> !tuned.contains(player)).toList())
        .flatMap(List::stream)
        .toList();
  }
}
