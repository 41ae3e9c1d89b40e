package terrarium.cli.experiments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.cli.options.HostingOptions;
import terrarium.cli.options.ResultText;
import terrarium.cli.options.SettingsOption;
import terrarium.cli.options.WorkerOptions;
import terrarium.experiment.KeptReplays;
import terrarium.experiment.MatchStore;
import terrarium.experiment.Report;
import terrarium.experiment.Tuning;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.SettingOverrides;
import terrarium.host.files.ScratchFolder;
import terrarium.host.pool.WorkerPool;
import terrarium.match.Violation;
import terrarium.play.PlayerSet;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.PlayerCheck;
import terrarium.tournament.run.TournamentFolder;

/** The options that {@code compare} and {@code tune} share, and what they do. */
final class ExperimentOptions {
  static final String FOOTER =
      "%nA game's number may be a range, such as 10..50, and any of its values a list, such as 10,50. Each seed draws from them.";

  @Option(
      names = "--with",
      paramLabel = "LIST",
      description =
          "The other players of each match. Without any, a player fills a team or plays alone, and rivals meet each other")
  List<String> with = new ArrayList<>();

  @Option(
      names = "--matches",
      paramLabel = "MAX",
      description = "The most matches to play (default: 1000)")
  int matches = 1000;

  @Option(
      names = {"-s", "--seed"},
      paramLabel = "N",
      description = "The first seed (default: 1)")
  long seed = 1;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Keep the matches here, so that the same command resumes")
  @Nullable Path output;

  @Option(names = "--json", description = "Print the result as JSON")
  boolean json;

  @Mixin SettingsOption settings = new SettingsOption();
  @Mixin WorkerOptions workers = new WorkerOptions();
  @Mixin HostingOptions hosting = new HostingOptions();

  /** What a command does with its matches. It returns the exit status. */
  interface Work {
    int with(MatchStore store, KeptReplays kept) throws IOException, InterruptedException;
  }

  /** Each has a name, and its own settings. */
  List<PlayerSpec> withSettings(List<PlayerSpec> specs) {
    SettingOverrides overrides = settings.overrides();
    List<PlayerSpec> named =
        specs.stream()
            .map(spec -> new PlayerSpec(PlayerCheck.nameOf(spec), spec.player()))
            .toList();
    overrides.requireAmong(named.stream().map(PlayerSpec::name).toList());
    return named.stream().map(spec -> spec.withSettings(overrides.of(spec.name()))).toList();
  }

  void print(Report report, Terminal terminal) throws IOException {
    if (json) {
      terminal.printJson(report.json());
    } else {
      report.lines().forEach(terminal::print);
    }
  }

  int run(Context context, Game<?, ?> game, String command, List<PlayerSpec> players, Work work)
      throws IOException, InterruptedException {
    if (matches < 2 || matches > Tuning.FRESH_SEEDS) {
      throw new InputException("--matches must be from 2 to " + Tuning.FRESH_SEEDS);
    }
    if (output != null && new TournamentFolder(output).hasPlan()) {
      throw new InputException(output + ": it holds a tournament; give another folder");
    }
    Terminal terminal = context.terminal();
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path folder = output == null ? scratch.path() : output;
      WorkerPool pool = workers.pool(context);
      Host host = new Host(pool, Path.of(""), hosting.options(context), terminal::warn);
      PlayerSet compiled =
          PlayerSet.read(game, host, players, new TournamentFolder(folder)::isResults);
      KeptReplays kept =
          new KeptReplays(
              output == null ? ReplayFolder.USUAL.resolve(command + "-" + game.name()) : output,
              context.games(),
              ResultText.self());
      try (MatchStore store =
          new MatchStore(compiled, folder.resolve("matches"), pool, workers.jobs, terminal::warn)) {
        if (output != null) {
          terminal.tell("Matches are kept in " + output + ", so the same command resumes.");
        }
        int status = work.with(store, kept);
        store.unreadSettings().warnings().forEach(terminal::warn);
        for (Map.Entry<Path, Violation> broken : store.violations().entrySet()) {
          terminal.error(
              kept.keep(broken.getKey(), "violation")
                  + " broke an invariant: "
                  + broken.getValue());
        }
        return store.violations().isEmpty() ? status : Status.CHECK_FAILED;
      }
    }
  }
}
