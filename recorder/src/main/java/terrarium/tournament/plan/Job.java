package terrarium.tournament.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.files.PlayerFiles;
import terrarium.host.isolation.Isolation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * All that a worker needs to play any match of a tournament. Its paths are absolute.
 *
 * @param files the real paths of each player's files, if a sandbox is to show them
 * @param root what stands in front of the players' real paths, since they play from a copy
 */
public record Job(
    List<String> gameJars,
    String root,
    String base,
    String game,
    List<PlayerSpec> players,
    List<Settings> settings,
    List<Long> seeds,
    int rulesVersion,
    boolean secretSeeds,
    HostOptions host,
    List<List<String>> files,
    boolean thin) {
  public static final JsonMapper JSON = new JsonMapper();

  static Job of(
      Games games,
      Path base,
      Plan plan,
      List<PlayerSpec> players,
      List<Settings> settings,
      HostOptions host,
      List<PlayerFiles> files,
      boolean thin) {
    return new Job(
        games.jars().stream().map(jar -> jar.toAbsolutePath().normalize().toString()).toList(),
        "",
        base.toAbsolutePath().normalize().toString(),
        plan.game(),
        players,
        settings,
        plan.seeds(),
        plan.rulesVersion(),
        plan.secretSeeds(),
        host,
        files.stream()
            .map(
                own ->
                    own.files().values().stream()
                        .filter(file -> host.isolation() == Isolation.SANDBOX)
                        .map(Path::toString)
                        .toList())
            .toList(),
        thin);
  }

  /** This job for a copy of its players, in which each absolute path has another place. */
  public Job moved(String newRoot, UnaryOperator<String> place, List<String> movedGameJars) {
    List<PlayerSpec> moved =
        players.stream()
            .map(
                spec ->
                    new PlayerSpec(
                        spec.name(),
                        Host.moved(spec.player(), Path.of(base), place),
                        spec.settings()))
            .toList();
    return new Job(
        movedGameJars,
        newRoot,
        place.apply(base),
        game,
        moved,
        settings,
        seeds,
        rulesVersion,
        secretSeeds,
        host,
        files,
        thin);
  }

  /** This job, with no two Java seats in one JVM. */
  public Job apart() {
    return new Job(
        gameJars,
        root,
        base,
        game,
        players,
        settings,
        seeds,
        rulesVersion,
        secretSeeds,
        host.apart(),
        files,
        thin);
  }

  /** The first line that a worker is sent. */
  public String line() {
    return JSON.writeValueAsString(this);
  }

  /** What a worker is sent for one match, apart from where to put it. */
  public static String lineOf(Plan.PlannedMatch planned) {
    return JSON.writeValueAsString(planned);
  }

  /** Reads a line of {@link #lineOf} or of {@link MatchOrder#line}. */
  public MatchOrder orderIn(String line, Game<?, ?> rules) {
    JsonNode tree = JSON.readTree(line);
    if (tree.has("setup")) {
      return JSON.treeToValue(tree, MatchOrder.class);
    }
    Plan.PlannedMatch planned = JSON.treeToValue(tree, Plan.PlannedMatch.class);
    return new MatchOrder(
        Setup.of(
                rules,
                settings.get(planned.setting()),
                seeds.get(planned.seed()),
                planned.players().size())
            .withSecretSeed(secretSeeds)
            .withRulesVersion(rulesVersion),
        planned.players().stream()
            .map(player -> new MatchOrder.Seat(player, players.get(player).settings()))
            .toList());
  }
}
