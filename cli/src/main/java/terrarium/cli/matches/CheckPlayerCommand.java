package terrarium.cli.matches;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.HostingOptions;
import terrarium.cli.options.PerGameCommand;
import terrarium.cli.options.SettingsOption;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.PlayerSpec;
import terrarium.host.SettingOverrides;
import terrarium.match.UnreadSettings;
import terrarium.tournament.plan.Globs;
import terrarium.tournament.run.PlayerCheck;
import terrarium.tournament.run.PlayerReport;
import tools.jackson.databind.json.JsonMapper;

/** {@code check-player GAME PLAYER...}. */
@Command
@SuppressWarnings("NullAway.Init")
final class CheckPlayerCommand implements Callable<Integer> {
  private record Result(String game, long seed, long broken, List<PlayerReport> players) {}

  private final Context context;
  private final Game<?, ?> game;

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "PLAYER",
      arity = "1..*",
      description = "A player as after -p, or a pattern such as 'handins/*'")
  List<String> players = new ArrayList<>();

  @Option(
      names = {"-s", "--seed"},
      paramLabel = "SEED",
      description = "The seed of the short match (default: 1)")
  long seed = 1;

  @Option(names = "--json", description = "Print the result as JSON")
  boolean json;

  @Mixin SettingsOption settings = new SettingsOption();
  @Mixin HostingOptions hosting = new HostingOptions();

  CheckPlayerCommand(Context context, Game<?, ?> game) {
    this.context = context;
    this.game = game;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<String, String> parameters = new LinkedHashMap<>(context.games().trial(game));
    parameters.putAll(PerGameCommand.typed(context, game, spec));
    PlayerCheck check =
        new PlayerCheck(
            HostingOptions.host(context, hosting.options(context).forStrangers()),
            Setup.of(game, parameters, seed, 1),
            new UnreadSettings());
    List<PlayerSpec> listed = players.stream().flatMap(CheckPlayerCommand::expanded).toList();
    SettingOverrides given = settings.overrides();
    given.requireAmong(listed.stream().map(PlayerCheck::nameOf).toList());
    List<PlayerReport> reports = new ArrayList<>();
    for (PlayerSpec player : listed) {
      PlayerReport report = check.of(player.withSettings(given.of(PlayerCheck.nameOf(player))));
      reports.add(report);
      if (!json) {
        print(report);
      }
    }
    check.unread().warnings().forEach(context.terminal()::warn);
    long broken = reports.stream().filter(PlayerReport::broken).count();
    if (json) {
      Result result = new Result(game.name(), seed, broken, reports);
      context.terminal().printJson(new JsonMapper().convertValue(result, Map.class));
    } else if (reports.size() > 1) {
      context.terminal().print(reports.size() + " players checked, " + broken + " broken");
    }
    return Status.passedIf(broken == 0);
  }

  private static Stream<PlayerSpec> expanded(String typed) {
    PlayerSpec player = PlayerSpec.parse(typed);
    return Globs.isGlob(Path.of(""), player.player())
        ? Globs.expand(Path.of(""), player.player()).stream()
            .map(path -> new PlayerSpec("", Path.of(path).getParent() == null ? "./" + path : path))
        : Stream.of(player);
  }

  private void print(PlayerReport report) {
    context.terminal().print(report.name() + ": " + (report.broken() ? "BROKEN" : "ok"));
    report.lines().forEach(this::detail);
  }

  private void detail(String text) {
    context.terminal().print(text.replace("\t", "  ").indent(2).stripTrailing());
  }
}
