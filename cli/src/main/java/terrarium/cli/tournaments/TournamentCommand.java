package terrarium.cli.tournaments;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.Standings;
import terrarium.analysis.StandingsText;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.cli.options.HostingOptions;
import terrarium.cli.options.ResultText;
import terrarium.cli.options.SettingsOption;
import terrarium.cli.options.WorkerOptions;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.PlayerSpec;
import terrarium.host.pool.WorkerPool;
import terrarium.progress.Stage;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;
import terrarium.tournament.plan.TypedYaml;
import terrarium.tournament.run.Backlog;
import terrarium.tournament.run.CostEstimate;
import terrarium.tournament.run.LocalRunner;
import terrarium.tournament.run.MatchRunner;
import terrarium.tournament.run.TournamentFolder;
import terrarium.tournament.run.TournamentRun;

/** {@code tournament FILE -o DIR}. */
@Command(
    description = "Play every match that a tournament file asks for; run it again to resume",
    sortOptions = false,
    abbreviateSynopsis = true)
final class TournamentCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A tournament, in YAML")
  Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "The folder for its plan and replays")
  @Nullable Path output;

  @Option(
      names = "--dry-run",
      description = "List the players and their files, and estimate matches, time and disk")
  boolean dryRun;

  @Option(
      names = "--with",
      paramLabel = "NAME",
      description = "Keep only the line-ups with this player")
  List<String> with = new ArrayList<>();

  @Option(names = "--skip-broken", description = "Go on without players that do not compile")
  boolean skipBroken;

  @Option(
      names = "--retry-timeouts",
      description = "Also play again the matches in which a player timed out")
  boolean retryTimeouts;

  @Option(names = "--thin", description = "Store only the actions")
  boolean thin;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Play only part I of N; merge the folders by copying")
  String shard = "1/1";

  @Option(names = "--spark", paramLabel = "MASTER", description = "Play on Apache Spark")
  @Nullable String spark;

  @Option(
      names = "--spark-wait",
      paramLabel = "SECONDS",
      description = "Give up after this long with no executor (default: 120)")
  int sparkWaitSeconds = 120;

  @Mixin WorkerOptions workers = new WorkerOptions();

  @Mixin SettingsOption settings = new SettingsOption();

  @Mixin HostingOptions hosting = new HostingOptions();

  TournamentCommand(Context context) {
    this.context = context;
  }

  @Override
  @SuppressWarnings("try") // The claim is only held.
  public Integer call() throws IOException, InterruptedException {
    TournamentRun.Shard part = TournamentRun.Shard.parse(shard);
    if (output == null && !dryRun) {
      throw new InputException("give a folder for the results with -o DIR");
    }
    Terminal terminal = context.terminal();
    WorkerPool pool = workers.pool(context);
    MatchRunner runner =
        spark == null
            ? new LocalRunner(pool, workers.jobs)
            : cluster().at(spark, Duration.ofSeconds(sparkWaitSeconds), pool, terminal::warn);
    TournamentFolder results = new TournamentFolder(output == null ? file : output);
    Tournament tournament =
        Tournament.read(
            TypedYaml.cleaned(TextFile.read(file)),
            file.resolveSibling(""),
            pool,
            new Tournament.Options(
                with,
                skipBroken,
                thin,
                hosting.overrides(),
                settings.overrides(),
                hosting.isolation.level(),
                hosting.seatMemoryMb,
                results.earlierPlan(),
                results::isResults,
                terminal::warn));
    TournamentRun run = new TournamentRun(tournament, results, terminal.progress());
    if (dryRun) {
      forecast(tournament, run.backlog(part, retryTimeouts), pool);
      return Status.OK;
    }
    context.outputs().reads(file);
    context.outputs().reads(tournament.players()::allFiles);
    context.outputs().writes(results.planFile(), results.planFormat());
    try (Closeable claim = results.claimFor(tournament.plan())) {
      int status = workers.run(context, run, run.backlog(part, retryTimeouts), runner);
      StandingsText.summary(new Standings(run.results())).forEach(terminal::print);
      return status;
    }
  }

  private static MatchRunner.Cluster cluster() {
    return ServiceLoader.load(MatchRunner.Cluster.class, MatchRunner.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "this build has no Spark; run 'mvn -Pcluster -Dquick package' once, and then use ./terrarium"));
  }

  private void forecast(Tournament tournament, Backlog backlog, WorkerPool pool)
      throws IOException, InterruptedException {
    Terminal terminal = context.terminal();
    Plan plan = tournament.plan();
    terminal.print(plan.players().size() + " players of " + plan.game());
    for (int player = 0; player < plan.players().size(); player++) {
      PlayerSpec spec = tournament.players().spec(player);
      terminal.print("  " + spec.name() + ": " + spec.player());
      tournament
          .players()
          .files()
          .get(player)
          .files()
          .forEach(
              (name, path) ->
                  terminal.print("      " + (name.isEmpty() ? path.getFileName() : name)));
    }
    backlog.unusable().forEach(bad -> terminal.warn(bad.file() + ": " + bad.problem()));
    terminal.print(
        plan.size()
            + " matches (settings: "
            + plan.settings().size()
            + ", seeds: "
            + plan.seeds().size()
            + "), of which "
            + backlog.size()
            + " are to be played");
    if (backlog.size() > 0) {
      CostEstimate each = CostEstimate.of(tournament, backlog, pool);
      double seconds = each.secondsEach() * Math.ceil(backlog.size() / (double) workers.jobs);
      terminal.print(
          "About "
              + Stage.roughly(seconds)
              + " with "
              + workers.jobs
              + " jobs, and "
              + ResultText.size(each.bytesEach() * backlog.size())
              + " of disk, from a sample of "
              + each.sampled());
    }
  }
}
