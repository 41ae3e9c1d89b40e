package terrarium.host;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Interpreter;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.files.NoPlayerException;
import terrarium.host.files.PlayerFiles;
import terrarium.host.java.JavaPlayer;
import terrarium.host.process.Program;
import terrarium.match.Entrant;
import terrarium.player.BuiltIn;

/** Finds and prepares the players that a user names. Each is compiled and read once. */
public final class Host {
  private static final String EXEC = "exec:";

  private record Prepared(Entrant entrant, List<Path> paths, Supplier<PlayerFiles> playerFiles) {}

  private final Games games;
  private final Path base;
  private final TimeOverrides limits;
  private final Consumer<String> warnings;
  private final Map<String, Prepared> prepared = new HashMap<>();

  /** A host in the working directory, which keeps to each game's own time limits. */
  public Host(Games games) {
    this(games, Path.of(""), TimeOverrides.NONE, warning -> {});
  }

  /**
   * A host that finds paths from a base folder and runs programs there, and passes on warnings
   * about players' files.
   */
  public Host(Games games, Path base, TimeOverrides limits, Consumer<String> warnings) {
    this.games = games;
    this.base = base;
    this.limits = limits;
    this.warnings = warnings;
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
    Entrant entrant = prepared(game, spec).entrant();
    return spec.name().isEmpty() ? entrant : entrant.named(spec.name());
  }

  public PlayerFiles filesOf(Game<?, ?> game, PlayerSpec spec) {
    return prepared(game, spec).playerFiles().get();
  }

  /** The files and folders of the players that have been resolved so far. */
  public List<Path> pathsUsed() {
    return prepared.values().stream().flatMap(player -> player.paths().stream()).toList();
  }

  private Prepared prepared(Game<?, ?> game, PlayerSpec spec) {
    return prepared.computeIfAbsent(
        game.name() + " " + spec.player(), key -> prepare(game, spec.player()));
  }

  private Prepared prepare(Game<?, ?> game, String player) {
    if (isProgram(player)) {
      Program program = Program.parse(player.substring(EXEC.length()), base);
      return new Prepared(
          new Entrant(
              usualName(player),
              EXEC + program.label(),
              Entrant.Origin.SUPPLIED,
              program.launcher(limits)),
          withFolders(program.namedPaths()),
          program::playerFiles);
    }
    List<BuiltIn> builtIns = games.builtIns(game);
    for (BuiltIn builtIn : builtIns) {
      if (builtIn.name().equalsIgnoreCase(player)) {
        return new Prepared(
            Entrant.of(builtIn),
            List.of(),
            () ->
                new PlayerFiles(
                    List.of(builtIn.name(), "" + games.builtInsVersion(game)), List.of()));
      }
    }
    if (!Files.exists(base.resolve(player))) {
      throw new InputException(
          "there is no player '"
              + player
              + "'; give a file, a folder, exec:COMMAND, or one of "
              + builtIns.stream().map(BuiltIn::name).collect(joining(", ")));
    }
    return prepareFile(game, player, base.resolve(player));
  }

  private Prepared prepareFile(Game<?, ?> game, String player, Path path) {
    List<Path> used = new ArrayList<>();
    Entrant.Launcher launcher = launcher(game, path, used);
    used.add(path);
    String label = Path.of(player).isAbsolute() ? "./" + path.normalize().getFileName() : player;
    return new Prepared(
        new Entrant(usualName(path.toString()), label, Entrant.Origin.SUPPLIED, launcher),
        withFolders(used),
        () -> PlayerFiles.of(List.of(), used).withoutClassFiles());
  }

  private static List<Path> withFolders(List<Path> paths) {
    return paths.stream()
        .flatMap(
            path ->
                Files.isDirectory(path)
                    ? Stream.of(path)
                    : Stream.of(path, path.resolveSibling("")))
        .toList();
  }

  private Entrant.Launcher launcher(Game<?, ?> game, Path path, List<Path> usedSources) {
    Interpreter interpreter = game.interpreterFor(path).orElse(null);
    if (interpreter != null) {
      Program program = new Program(interpreter.command(), base);
      if (!program.exists()) {
        throw new InputException(
            path
                + ": it needs "
                + interpreter.command().get(0)
                + ", which is not on the PATH; "
                + interpreter.ifMissing());
      }
      return program.launcher(limits);
    }
    var own = game.playerIn(path, warnings);
    if (own.isPresent()) {
      return Entrant.trusting(own.get());
    }
    String name = path.toString().toLowerCase(Locale.ROOT);
    if (!Files.isDirectory(path) && !name.endsWith(".java") && !name.endsWith(".jar")) {
      throw new NoPlayerException(
          path
              + ": not a kind of player that "
              + game.name()
              + " takes; to run it as a program, give 'exec:"
              + (name.endsWith(".py") ? "python3 " : "")
              + path
              + "'");
    }
    JavaPlayer java = JavaPlayer.load(game, games.adapters(game), path);
    usedSources.addAll(java.sourceFiles());
    return java.launcher(limits);
  }

  /** What a player's seat is called when the user does not say. */
  public static String usualName(String player) {
    return nameOf(
        isProgram(player)
            ? new Program(Program.split(player.substring(EXEC.length())), Path.of("")).script()
            : Path.of(player).toAbsolutePath().normalize());
  }

  public static boolean isProgram(String player) {
    return player.regionMatches(true, 0, EXEC, 0, EXEC.length());
  }

  /** A file's name without its ending or, where many share that name, its folder's. */
  private static String nameOf(Path path) {
    String file = String.valueOf(path.getFileName());
    Path folder = path.getParent();
    boolean generic =
        file.matches("(?i)((my)?player|main)(\\.(java|jar|py|js|rb|scm))?")
            && folder != null
            && folder.getFileName() != null;
    return (generic
            ? requireNonNull(folder).getFileName().toString()
            : Files.isDirectory(path) ? file : file.replaceFirst("(?<=.)\\.\\w+$", ""))
        .replaceAll("[^\\p{L}\\p{N}_-]", "_");
  }
}
