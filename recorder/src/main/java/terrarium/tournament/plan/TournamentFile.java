package terrarium.tournament.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Lineup;
import terrarium.game.Parameter;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.Sha256;
import terrarium.game.TextFile;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.isolation.Isolation;
import terrarium.host.pool.WorkerPool;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.play.PlayerSet;

/** Reads a tournament file, and checks all of it before any match is played. */
final class TournamentFile {
  private static final List<String> KEYS =
      List.of("game", "players", "params", "seeds", "lineups", "isolation", "secret-seeds");

  private static final int MAX_MATCHES = 10_000_000;

  private final YamlNode root;
  private final Path base;
  private final WorkerPool workers;
  private final Tournament.Options options;
  private final Problems problems = new Problems();
  private final Map<String, YamlNode> sections = new HashMap<>();
  private final Game<?, ?> game;
  private final SeedList seeds = new SeedList();
  private final List<Settings> settings = new ArrayList<>();
  private final List<Plan.Setting> planned = new ArrayList<>();

  private final Set<List<Object>> distinct = new HashSet<>();
  private LineupRule lineupRule;
  private boolean secretSeeds;

  TournamentFile(TextFile file, Path base, WorkerPool workers, Tournament.Options options) {
    root = YamlNode.read(file);
    this.base = base;
    this.workers = workers;
    Games games = workers.games();
    this.options = options;
    root.members()
        .forEach(member -> problems.check(() -> addSection(member.getKey(), member.getValue())));
    if (!sections.containsKey("game") || !sections.containsKey("players")) {
      problems.add(root.error("the file needs both 'game:' and 'players:'"));
      problems.throwAny();
    }
    YamlNode name = requireNonNull(sections.get("game"));
    game =
        games
            .find(name.text())
            .orElseThrow(
                () ->
                    name.error(
                        "there is no game '"
                            + name.text()
                            + "'; choose from "
                            + games.all().stream().map(Game::name).collect(joining(", "))
                            + ", or give its jar with --game-path"));
    lineupRule = new LineupRule(game.lineup(), 0, 0);
  }

  static String wordOf(YamlNode key) {
    return key.word().replaceFirst("^line-?ups?$", "lineups");
  }

  private void addSection(YamlNode key, YamlNode value) {
    String word = wordOf(key);
    if (!KEYS.contains(word) || sections.put(word, value) != null) {
      throw key.error(
          "'"
              + key.text()
              + "' is "
              + (KEYS.contains(word)
                  ? "given twice"
                  : word.equals("files")
                      ? "given for each player, as in 'ann: {player: bot.jar, files: [data]}'"
                      : "not a key here; the keys are " + String.join(", ", KEYS)));
    }
  }

  Tournament read() {
    // Before any player is compiled, since that too may have to be done in a sandbox.
    Isolation inFile =
        Optional.ofNullable(sections.get("isolation"))
            .map(TournamentFile::isolationOf)
            .orElse(Isolation.SANDBOX);
    Isolation isolation = Objects.requireNonNullElse(options.isolation(), inFile);
    PlayerList playerList =
        new PlayerList(
            game,
            new Host(workers, base, HostOptions.at(isolation), options.warnings()),
            Path.of(root.file()),
            options,
            problems);
    ParameterGrid grid = new ParameterGrid(game, base);
    readSection("players", playerList::read);
    readSection(
        "params",
        params ->
            params
                .members()
                .forEach(
                    member -> problems.check(() -> grid.read(member.getKey(), member.getValue()))));
    readSection("seeds", this::readSeeds);
    readSection("secret-seeds", this::readSecretSeeds);
    readSection("lineups", given -> lineupRule = LineupRule.read(given));
    problems.throwAny();
    if (playerList.specs.isEmpty()) {
      throw root.error("no player is left");
    }
    playerList.requireSettingsFit();
    List<String> names = playerList.specs.stream().map(PlayerSpec::name).toList();
    LineupLists lineups = new LineupLists(lineupRule, names, options.with(), options.earlier());
    grid.settings.forEach(
        given -> problems.check(() -> addSetting(given, grid.time, names.size(), lineups)));
    problems.throwAny();
    if (lineups.keptOldSample()) {
      options
          .warnings()
          .accept(
              "this folder keeps its one sample of line-ups for every seed, which says less about each player; a new folder draws them afresh");
    }
    if (settings.stream().map(game::higherIsBetter).distinct().count() > 1) {
      throw root.error(
          "higher scores are better in some settings and worse in others; make two tournaments");
    }
    boolean drewSeeds = secretSeeds && seeds.keepSecret(options.earlier(), options.warnings());
    Plan plan =
        new Plan(
            lineups.planVersion(),
            game.name(),
            rulesVersion(),
            lineupRule.kind(),
            game.isCooperative(),
            game.higherIsBetter(settings.get(0)),
            playerList.contestants,
            planned,
            lineups.lists,
            seeds.values(),
            lineups.samples,
            playerList.skipped,
            secretSeeds);
    if (plan.size() == 0) {
      throw new InputException("no line-up has all the players of --with");
    }
    if (plan.size() > MAX_MATCHES) {
      throw root.error(
          plan.size()
              + " matches pass the limit of "
              + MAX_MATCHES
              + "; use fewer seeds, or 'lineups: {sample: N}'");
    }
    HostOptions host =
        new HostOptions(options.time().or(grid.time), isolation, options.seatMemoryMb(), false);
    PlayerSet players =
        PlayerSet.of(
            game,
            base,
            host,
            playerList.specs,
            playerList.files,
            playerList.contestants.stream()
                .map(player -> requireNonNull(player.contents()))
                .toList());
    return new Tournament(plan, players, settings, options.thin(), drewSeeds);
  }

  private static Isolation isolationOf(YamlNode given) {
    return Stream.of(Isolation.values())
        .filter(level -> level.name().equalsIgnoreCase(given.word()))
        .findFirst()
        .orElseThrow(() -> given.error("isolation must be shared, process or sandbox"));
  }

  private void readSection(String key, Consumer<YamlNode> reader) {
    problems.check(() -> Optional.ofNullable(sections.get(key)).ifPresent(reader));
  }

  /** A folder that has played just these seeds has settled what a lone number means. */
  private void readSeeds(YamlNode given) {
    seeds.read(given);
    if (options.earlier().filter(plan -> plan.seeds().equals(seeds.values())).isEmpty()) {
      SeedList.requireClear(given);
    }
  }

  private void readSecretSeeds(YamlNode given) {
    secretSeeds =
        switch (given.word()) {
          case "true", "yes", "on" -> true;
          case "false", "no", "off" -> false;
          default -> throw given.error("secret-seeds must be true or false");
        };
  }

  private void addSetting(Settings given, TimeOverrides time, int players, LineupLists lineups) {
    try {
      int listed = lineupRule.listed(game, given, players);
      Map<String, String> values = new HashMap<>(given.values());
      game.parameters().stream()
          .filter(Parameter::followsPlayers)
          .forEach(parameter -> values.putIfAbsent(parameter.name(), Integer.toString(listed)));
      Setup setup = Setup.of(game, new Settings(values, given.files()).checkedFor(game), 0, listed);
      if (lineupRule.kind() == Lineup.SOLO && setup.seats() > 1) {
        throw new InputException("solo needs a game with one seat; try self-play");
      }
      // Starting a match, which asks no player, finds the mistakes in its input files.
      Match.start(game, setup, List.of(Entrant.repeating("", ""))).close();
      Map<String, String> inputs = new TreeMap<>();
      given.files().forEach((name, file) -> inputs.put(name, Sha256.of(file.text())));
      if (!inputs.isEmpty()
          && !distinct.add(
              List.of(
                  Map.copyOf(inputs),
                  given.values().entrySet().stream()
                      .filter(value -> !inputs.containsKey(value.getKey()))
                      .collect(Collectors.toSet())))) {
        options
            .warnings()
            .accept(
                "skipped "
                    + inputs.keySet().stream().map(given.values()::get).collect(joining(", "))
                    + ", which is a copy of another file");
        return;
      }
      Optional.ofNullable(time.bankSeconds())
          .ifPresent(seconds -> inputs.put("time-bank", seconds.toString()));
      Optional.ofNullable(time.hangSeconds())
          .ifPresent(seconds -> inputs.put("hang-after", seconds.toString()));
      planned.add(new Plan.Setting(setup.settings().values(), inputs, lineups.indexFor(listed)));
      settings.add(setup.settings());
    } catch (InputException e) {
      throw sections.getOrDefault("params", root).error(String.valueOf(e.getMessage()));
    }
  }

  /**
   * A folder keeps the rules that it began with, and so its matches, for as long as the game can.
   */
  private int rulesVersion() {
    int version =
        options
            .earlier()
            .filter(plan -> plan.game().equals(game.name()))
            .map(Plan::rulesVersion)
            .filter(game::canRun)
            .orElse(game.rulesVersion());
    if (version != game.rulesVersion()) {
      options
          .warnings()
          .accept(
              "this folder keeps version "
                  + version
                  + " of the rules; a new folder gets version "
                  + game.rulesVersion());
    }
    return version;
  }
}
