package terrarium.tournament.plan;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.files.NoPlayerException;
import terrarium.host.files.PlayerFiles;
import terrarium.host.files.PlayerPaths;
import terrarium.host.files.Release1Fingerprint;
import terrarium.play.PlayerSet;

/** A tournament's players, each compiled and fingerprinted. */
final class PlayerList {
  static final int MAX_PLAYERS = 256;

  final List<PlayerSpec> specs = new ArrayList<>();
  final List<Plan.Contestant> contestants = new ArrayList<>();
  final List<PlayerFiles> files = new ArrayList<>();
  final List<Plan.Skipped> skipped = new ArrayList<>();

  private final Set<String> names = new HashSet<>();
  private final Set<String> namesInFile = new HashSet<>();
  private final Game<?, ?> game;
  private final Path base;
  private final Predicate<Path> isLeftOut;

  private final Host host;
  private final Tournament.Options options;
  private final Problems problems;

  PlayerList(
      Game<?, ?> game,
      Host host,
      Path tournamentFile,
      Tournament.Options options,
      Problems problems) {
    this.game = game;
    this.host = host;
    base = host.base();
    this.options = options;
    this.problems = problems;
    isLeftOut = options.isResults().or(tournamentFile.toAbsolutePath().normalize()::equals);
  }

  void read(YamlNode players) {
    for (YamlNode item : players.items()) {
      if (item.isMap()) {
        item.members()
            .forEach(
                member ->
                    problems.check(
                        () ->
                            read(
                                PlayerEntry.read(
                                    member.getKey().text(), member.getValue(), base))));
      } else {
        problems.check(() -> read(PlayerEntry.read("", item, base)));
      }
    }
  }

  private void read(PlayerEntry entry) {
    String text = entry.player().text();
    if (!Globs.isGlob(base, text) || Host.isProgram(PlayerSpec.parse(text).player())) {
      add(
          entry.name().isEmpty() ? PlayerSpec.parse(text) : new PlayerSpec(entry.name(), text),
          entry,
          false);
      return;
    }
    for (String path : Globs.players(base, entry.player(), options.warnings())) {
      problems.check(
          () ->
              add(
                  new PlayerSpec("", Path.of(path).getParent() == null ? "./" + path : path),
                  entry,
                  true));
    }
  }

  private void add(PlayerSpec spec, PlayerEntry entry, boolean matched) {
    String name;
    PlayerFiles own;
    try {
      name = host.resolve(game, spec, paths -> Map.of()).name();
      own = PlayerSet.filesOf(game, host, spec, entry.files(), isLeftOut);
    } catch (InputException e) {
      if (matched && e instanceof NoPlayerException) {
        options.warnings().accept("skipped " + spec.player() + ", which holds no player");
      } else if (options.skipBroken()) {
        options.warnings().accept("skipped " + spec.player() + ": " + e.getMessage());
      } else {
        throw entry
            .player()
            .error(e.getMessage() + (matched ? "\nTo go on without it, give --skip-broken." : ""));
      }
      skip(spec, String.valueOf(e.getMessage()));
      return;
    }
    namesInFile.add(name);
    for (PlayerSpec entrant : entry.settings().entrants(name, spec.player(), options.settings())) {
      enter(entrant, name, entry, own);
    }
  }

  /** Refuses a {@code --set} for a name that the file does not have. */
  void requireSettingsFit() {
    options
        .settings()
        .requireAmong(
            Stream.concat(namesInFile.stream(), skipped.stream().map(Plan.Skipped::name)).toList());
  }

  private void enter(PlayerSpec spec, String nameInFile, PlayerEntry entry, PlayerFiles own) {
    String name = spec.name();
    if (!names.add(name.toLowerCase(Locale.ROOT)) || names.size() > MAX_PLAYERS) {
      throw entry
          .player()
          .error(
              names.size() > MAX_PLAYERS
                  ? "this passes the limit of " + MAX_PLAYERS + " players"
                  : "two players are named "
                      + name
                      + "; give each its own, as in 'players: {ann: ..., bob: ...}'");
    }
    specs.add(spec);
    contestants.add(
        contestant(name, own, host.pathsOf(game, spec)).entrantOf(nameInFile, spec.settings()));
    files.add(own);
  }

  /**
   * A plan gets published, so of a compiler's report it keeps the first error, with no source or
   * absolute path.
   */
  private void skip(PlayerSpec spec, String message) {
    String reason =
        message
            .lines()
            .limit(message.contains("does not compile:\n") ? 2 : 1)
            .collect(joining(" "));
    String inBase = base.toString().isEmpty() ? reason : reason.replace(base + File.separator, "");
    String name =
        spec.name().isEmpty()
            ? Host.usualName(
                Host.isProgram(spec.player()) ? "program" : base.resolve(spec.player()).toString())
            : spec.name();
    skipped.add(new Plan.Skipped(name, inBase.replaceAll("(?<![\\w.])/(?:[^/\\s]+/)+", "")));
  }

  /** An unchanged player keeps the fingerprint that its matches are named after. */
  private Plan.Contestant contestant(String name, PlayerFiles own, PlayerPaths paths) {
    String contents = own.fingerprint();
    Optional<Plan.Contestant> earlier =
        options.earlier().stream()
            .flatMap(plan -> plan.players().stream())
            .filter(old -> old.name().equals(name))
            .findFirst();
    if (earlier.isEmpty()) {
      return new Plan.Contestant(name, contents, contents);
    }
    Plan.Contestant old = earlier.get();
    boolean unchanged =
        old.contents() == null
            ? wasKnownAs(old.fingerprint(), paths, contents)
            : old.contents().equals(contents);
    if (!unchanged) {
      options
          .warnings()
          .accept(
              name
                  + (old.contents() == null ? " may have changed" : " has changed")
                  + ", so its matches are played again"
                  + own.files().entrySet().stream()
                      .max(
                          Comparator.comparingLong(file -> file.getValue().toFile().lastModified()))
                      .map(file -> "; its newest file is " + file.getValue().getFileName())
                      .orElse(""));
    }
    return new Plan.Contestant(name, unchanged ? old.fingerprint() : contents, contents);
  }

  /** Release 1 could miss a program's files, so its hash of one proves nothing. */
  private static boolean wasKnownAs(String release1Hash, PlayerPaths paths, String contents) {
    return switch (paths.kind()) {
      case BUILT_IN -> release1Hash.equals(contents);
      case PROGRAM -> false;
      case JAVA_SOURCE, OTHER_FILE -> release1Hash.equals(Release1Fingerprint.of(paths.named()));
    };
  }
}
