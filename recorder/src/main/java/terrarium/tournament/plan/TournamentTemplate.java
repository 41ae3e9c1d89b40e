package terrarium.tournament.plan;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Settings;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.files.Archive;
import terrarium.host.files.GitRevision;
import terrarium.host.isolation.Isolation;
import terrarium.player.BuiltIn;

/** The terms of a tournament file, checked, to which more players are added later. */
public final class TournamentTemplate {
  public static final List<String> KEYS = List.of("params", "seeds", "lineups", "players");

  private final Game<?, ?> game;
  private final Path base;
  private final ParameterGrid grid;
  private final SeedList seeds = new SeedList();
  private final List<Object> players = new ArrayList<>();
  private final List<PlayerEntry> entries = new ArrayList<>();
  private final Map<String, Object> sections = new LinkedHashMap<>();

  /** A template with no terms yet, whose paths start from a folder. */
  public TournamentTemplate(Game<?, ?> game, Path base) {
    this.game = game;
    this.base = base;
    grid = new ParameterGrid(game, base);
  }

  /** A key in the spelling of {@link #KEYS}. */
  public static String wordOf(YamlNode key) {
    return TournamentFile.wordOf(key);
  }

  /** Refuses {@code seeds: 10}, which {@link #read} takes as one seed. */
  public static void requireClearSeeds(YamlNode seeds) {
    SeedList.requireClear(seeds);
  }

  /** Reads the value of one of {@link #KEYS}. */
  public void read(String key, YamlNode value) {
    switch (key) {
      case "params" -> {
        value.members().forEach(member -> grid.read(member.getKey(), member.getValue()));
        requirePlayable(value);
        sections.put(key, value.plain());
      }
      case "lineups" -> {
        LineupRule.read(value);
        sections.put(key, value.plain());
      }
      case "seeds" -> seeds.read(value);
      case "players" -> value.items().forEach(this::addPlayers);
      default -> throw new IllegalArgumentException(key);
    }
  }

  private void requirePlayable(YamlNode params) {
    try {
      grid.settings.forEach(given -> given.checkedFor(game));
    } catch (InputException e) {
      throw params.error(String.valueOf(e.getMessage()));
    }
  }

  private void addPlayers(YamlNode item) {
    if (item.isMap()) {
      item.members()
          .forEach(
              member ->
                  entries.add(PlayerEntry.read(member.getKey().text(), member.getValue(), base)));
    } else {
      entries.add(PlayerEntry.read("", item, base));
    }
    players.add(item.plain());
  }

  /** Refuses a listed player that is not there, or has the name of one that will be added. */
  public void requirePlayers(Games games, List<String> added) {
    for (PlayerEntry entry : entries) {
      String player = entry.player().text();
      if (Globs.isGlob(base, player)) {
        Globs.expand(base, entry.player());
        continue;
      }
      if (!Host.isProgram(player)
          && !GitRevision.isOne(player)
          && games.builtIns(game).stream().map(BuiltIn::name).noneMatch(player::equalsIgnoreCase)
          && !Files.exists(base.resolve(player))
          && Archive.on(base.resolve(player)).isEmpty()) {
        throw entry.player().error("there is no built-in player, file or folder '" + player + "'");
      }
      String name = nameOf(entry);
      if (added.stream().anyMatch(name::equalsIgnoreCase)) {
        throw entry.player().error(name + " is a group's name; give this player another");
      }
    }
  }

  /** Of the players that are listed one by one. */
  public List<String> playerNames() {
    return entries.stream()
        .filter(entry -> !Globs.isGlob(base, entry.player().text()))
        .map(TournamentTemplate::nameOf)
        .toList();
  }

  private static String nameOf(PlayerEntry entry) {
    return entry.name().isEmpty() ? Host.usualName(entry.player().text()) : entry.name();
  }

  /** Each point of the grid, with only the values that the file gave. */
  public List<Settings> settings() {
    return grid.settings;
  }

  public TimeOverrides time() {
    return grid.time;
  }

  /**
   * A whole tournament file, with secret seeds.
   *
   * @param secretOf the seed that takes the place of each listed one
   */
  public String text(List<PlayerSpec> added, LongUnaryOperator secretOf, Isolation isolation) {
    Map<String, Object> file = new LinkedHashMap<>();
    file.put("game", game.name());
    file.put("isolation", isolation.name().toLowerCase(Locale.ROOT));
    file.put(
        "players",
        Stream.concat(added.stream().map(TournamentTemplate::entryOf), players.stream()).toList());
    file.putAll(sections);
    file.put("secret-seeds", true);
    file.put("seeds", seeds.values().stream().map(secretOf::applyAsLong).toList());
    return new Dump(DumpSettings.builder().setDefaultFlowStyle(FlowStyle.BLOCK).build())
        .dumpToString(file);
  }

  private static Object entryOf(PlayerSpec spec) {
    return Map.of(
        spec.name(),
        spec.settings().isEmpty()
            ? spec.player()
            : new TreeMap<>(Map.of("player", spec.player(), "settings", spec.settings())));
  }
}
