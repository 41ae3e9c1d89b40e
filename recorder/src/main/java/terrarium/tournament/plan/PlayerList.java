package terrarium.tournament.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.files.NoPlayerException;
import terrarium.host.files.PlayerFiles;

/** A tournament's players, each compiled and fingerprinted. */
final class PlayerList {
  private static final int MAX_PLAYERS = 256;

  final List<PlayerSpec> specs = new ArrayList<>();
  final List<Plan.Contestant> contestants = new ArrayList<>();
  final Set<Path> files = new LinkedHashSet<>();
  private final Set<String> names = new HashSet<>();
  private final Game<?, ?> game;
  private final Path base;
  private final Host host;
  private final Tournament.Options options;
  private final Problems problems;

  PlayerList(
      Game<?, ?> game, Games games, Path base, Tournament.Options options, Problems problems) {
    this.game = game;
    this.base = base;
    this.options = options;
    this.problems = problems;
    host = new Host(games, base, TimeOverrides.NONE, options.warnings());
  }

  void read(YamlNode players) {
    for (YamlNode item : players.items()) {
      if (item.isMap()) {
        item.members()
            .forEach(
                member -> problems.check(() -> read(member.getKey().text(), member.getValue())));
      } else {
        problems.check(() -> read("", item));
      }
    }
  }

  private void read(String name, YamlNode entry) {
    if (!name.matches("[\\p{L}\\p{N}_-]*")) {
      throw entry.error("a name has only letters, digits, _ and -, unlike '" + name + "'");
    }
    if (!Globs.isGlob(base, entry.text())
        || Host.isProgram(PlayerSpec.parse(entry.text()).player())) {
      add(
          name.isEmpty() ? PlayerSpec.parse(entry.text()) : new PlayerSpec(name, entry.text()),
          entry,
          false);
      return;
    }
    for (String path : Globs.expand(base, entry)) {
      problems.check(
          () ->
              add(
                  new PlayerSpec("", Path.of(path).getParent() == null ? "./" + path : path),
                  entry,
                  true));
    }
  }

  private void add(PlayerSpec spec, YamlNode entry, boolean matched) {
    String name;
    PlayerFiles playerFiles;
    try {
      name = host.resolve(game, spec).name();
      playerFiles = host.filesOf(game, spec);
    } catch (InputException e) {
      if (matched && e instanceof NoPlayerException) {
        options.warnings().accept("skipped " + spec.player() + ", which holds no player");
      } else if (options.skipBroken()) {
        options.warnings().accept("skipped " + spec.player() + ": " + e.getMessage());
      } else {
        throw entry.error(String.valueOf(e.getMessage()));
      }
      return;
    }
    if (!names.add(name.toLowerCase(Locale.ROOT)) || names.size() > MAX_PLAYERS) {
      throw entry.error(
          names.size() > MAX_PLAYERS
              ? "this passes the limit of " + MAX_PLAYERS + " players"
              : "two players are named "
                  + name
                  + "; give each its own, as in 'players: {ann: ..., bob: ...}'");
    }
    specs.add(new PlayerSpec(name, spec.player()));
    contestants.add(new Plan.Contestant(name, playerFiles.fingerprint()));
    files.addAll(playerFiles.files());
  }
}
