package terrarium.host;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.host.files.Archive;
import terrarium.host.files.FileNames;
import terrarium.host.files.GitRevision;
import terrarium.host.files.PlayerFiles;
import terrarium.host.files.PlayerPaths;
import terrarium.host.isolation.Isolation;
import terrarium.host.isolation.Mounts;
import terrarium.host.java.JavaPlayer;
import terrarium.host.pool.WorkerPool;
import terrarium.host.process.CommandWords;
import terrarium.host.process.HostFailure;
import terrarium.host.process.Program;
import terrarium.match.Entrant;
import terrarium.player.BuiltIn;

/**
 * Finds and prepares the players that a user names. Each is compiled and read once. Any thread may
 * call it.
 */
public final class Host {
  private static final String EXEC = "exec:";

  /** A launcher is made only for a player that is to be seated. */
  private record Prepared(
      PlayerPaths paths,
      String description,
      @Nullable JavaPlayer java,
      Function<Launchers, Entrant> entrant) {}

  private final WorkerPool workers;
  private final Games games;
  private final Path base;
  private final HostOptions options;
  private final Map<String, Entrant> entrants = new HashMap<>();
  private final Consumer<String> warnings;
  private final List<Path> unseen = new ArrayList<>();
  private final Map<String, Prepared> prepared = new HashMap<>();

  /**
   * A host in the working directory, which trusts every player and keeps to each game's own time
   * limits.
   */
  public Host(Games games) {
    this(new WorkerPool(games), Path.of(""), HostOptions.at(Isolation.SHARED), warning -> {});
  }

  /**
   * A host that finds paths from a base folder and runs programs there, and passes on warnings
   * about players' files.
   */
  public Host(WorkerPool workers, Path base, HostOptions options, Consumer<String> warnings) {
    this.workers = workers;
    games = workers.games();
    this.base = base;
    this.options = options;
    this.warnings = warnings;
  }

  public WorkerPool workers() {
    return workers;
  }

  public Path base() {
    return base;
  }

  public HostOptions options() {
    return options;
  }

  /** Keeps files that are yet to be written in a folder from the players that are resolved next. */
  public void hideNewFilesIn(Path folder) {
    unseen.add(folder.toAbsolutePath().normalize());
  }

  /** Resolves lists as they are typed after {@code -p}. */
  public List<Entrant> resolveAll(Game<?, ?> game, List<String> lists) {
    return PlayerSpec.parseAll(lists).stream().map(spec -> resolve(game, spec)).toList();
  }

  /**
   * Resolves one player.
   *
   * @throws InputException if there is no such player, or it does not compile
   */
  public Entrant resolve(Game<?, ?> game, PlayerSpec spec) {
    return resolve(
        game,
        spec,
        paths -> {
          Collection<Path> files = PlayerFiles.of(paths, List.of(), path -> false).files().values();
          Mounts.refuseLinksOut(paths, files);
          return Launchers.inPlace(
              Mounts.covering(
                  files, folder -> unseen.stream().anyMatch(place -> place.startsWith(folder))));
        });
  }

  /**
   * Resolves one player whose files are known.
   *
   * @param visibleFiles by its place in a sandbox, each file or folder that is shown there
   */
  public synchronized Entrant resolve(
      Game<?, ?> game, PlayerSpec spec, Function<PlayerPaths, Map<Path, Path>> visibleFiles) {
    Prepared player = prepared(game, spec);
    Entrant entrant;
    try {
      entrant =
          entrants.computeIfAbsent(
              game.name() + " " + spec.name() + " " + spec.player(),
              key -> player.entrant().apply(new Launchers(workers, options, visibleFiles)));
    } catch (HostFailure e) {
      throw new HostFailure(spec.player() + ": " + e.getMessage());
    }
    return (spec.name().isEmpty() ? entrant : entrant.named(spec.name()))
        .withSettings(spec.settings());
  }

  public PlayerPaths pathsOf(Game<?, ?> game, PlayerSpec spec) {
    return prepared(game, spec).paths();
  }

  /** What was found, in a few words: the player's language, and the file that it starts from. */
  public String describe(Game<?, ?> game, PlayerSpec spec) {
    return prepared(game, spec).description();
  }

  /** Empty for any other kind of player. */
  public Optional<JavaPlayer> javaOf(Game<?, ?> game, PlayerSpec spec) {
    return Optional.ofNullable(prepared(game, spec).java());
  }

  /** The files and folders of the players that have been resolved so far. */
  public synchronized List<Path> pathsUsed() {
    return prepared.values().stream().flatMap(player -> player.paths().all().stream()).toList();
  }

  private synchronized Prepared prepared(Game<?, ?> game, PlayerSpec spec) {
    try {
      return prepared.computeIfAbsent(
          game.name() + " " + spec.player(), key -> prepare(game, spec.player()));
    } catch (HostFailure e) {
      throw new HostFailure(spec.player() + ": " + e.getMessage());
    } catch (InvalidPathException e) {
      throw new InputException(FileNames.withLocaleFix(String.valueOf(e.getMessage())), e);
    }
  }

  private Prepared prepare(Game<?, ?> game, String player) {
    if (isProgram(player)) {
      Program program = Program.parse(player.substring(EXEC.length()), base);
      return new Prepared(
          program.paths(),
          "the program " + program.label(),
          null,
          launchers ->
              new Entrant(
                  usualName(player),
                  EXEC + program.label(),
                  Entrant.Origin.SUPPLIED,
                  launchers.of(program, program.paths(), List.of())));
    }
    List<BuiltIn> builtIns = games.builtIns(game);
    for (BuiltIn builtIn : builtIns) {
      if (builtIn.name().equalsIgnoreCase(player)) {
        return new Prepared(
            new PlayerPaths(
                PlayerPaths.Kind.BUILT_IN,
                List.of(builtIn.name(), "" + games.builtInVersion(game, builtIn.name())),
                List.of(),
                Optional.empty()),
            "the built-in player " + builtIn.name(),
            null,
            launchers -> Entrant.of(builtIn));
      }
    }
    Path path = GitRevision.isOne(player) ? GitRevision.locate(player, base) : base.resolve(player);
    if (!Files.exists(path) && Archive.on(path).isEmpty()) {
      throw new InputException(
          "there is no player '"
              + player
              + "'; give a file, a folder, exec:COMMAND, git:REV:PATH, or one of "
              + builtIns.stream().map(BuiltIn::name).collect(joining(", ")));
    }
    FoundPlayer found = new PlayerFinder(workers, game, base, options, warnings, null).find(path);
    String typed = pathIn(player);
    String label =
        Path.of(typed).isAbsolute()
            ? player.substring(0, player.length() - typed.length())
                + "./"
                + path.normalize().getFileName()
            : player;
    return new Prepared(
        found.paths(),
        found.description(),
        found.java(),
        launchers ->
            new Entrant(
                usualName(base.resolve(typed).toString()),
                label,
                Entrant.Origin.SUPPLIED,
                found.launcher().apply(launchers)));
  }

  /** What a player's seat is called when the user does not say. */
  public static String usualName(String player) {
    return SeatNames.of(
        isProgram(player)
            ? new Program(CommandWords.split(player.substring(EXEC.length())), Path.of("")).script()
            : Path.of(pathIn(player)).toAbsolutePath().normalize());
  }

  private static String pathIn(String player) {
    return GitRevision.isOne(player) ? GitRevision.pathIn(player) : player;
  }

  /** A player as it is typed, with each of its absolute paths changed. */
  public static String moved(String player, Path base, UnaryOperator<String> place) {
    if (isProgram(player)) {
      return EXEC
          + new Program(CommandWords.split(player.substring(EXEC.length())), base)
              .commandWith(place);
    }
    if (GitRevision.isOne(player)) {
      return place.apply(GitRevision.locate(player, base).toString());
    }
    return Path.of(player).isAbsolute() ? place.apply(player) : player;
  }

  public static boolean isProgram(String player) {
    return player.regionMatches(true, 0, EXEC, 0, EXEC.length());
  }
}
