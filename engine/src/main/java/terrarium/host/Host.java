package terrarium.host;
import terrarium.game.Interpreter;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.TimeLimits;
import terrarium.match.Entrant;
import terrarium.player.BuiltIn;

/** Finds and prepares the players that a user names. Each is compiled and read once. */
public final class Host {
  private static final String EXEC = "exec:";

  private final Games games;
  private final Consumer<String> warnings;
  private final UnaryOperator<TimeLimits> limits;
  private final Map<String, Entrant> prepared = new HashMap<>();

  /** A host that keeps to each game's own time limits. */
  public Host(Games games) {
    this(games, UnaryOperator.identity(), warning -> {});
  }

  /** A host that changes the games' time limits, and passes on warnings about players' files. */
  public Host(Games games, UnaryOperator<TimeLimits> limits, Consumer<String> warnings) {
    this.warnings = warnings;
    this.games = games;
    this.limits = limits;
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
    Entrant entrant =
        prepared.computeIfAbsent(
            game.name() + " " + spec.player(), key -> prepare(game, spec.player()));
    return spec.name().isEmpty() ? entrant : entrant.named(spec.name());
  }

  private Entrant prepare(Game<?, ?> game, String player) {
    if (isProgram(player)) {
      Program program = Program.parse(player.substring(EXEC.length()));
      return new Entrant(
          usualName(player),
          EXEC + program.label(),
          Entrant.Origin.SUPPLIED,
          program.launcher(limits));
    }
    List<BuiltIn> builtIns = games.builtIns(game);
    for (BuiltIn builtIn : builtIns) {
      if (builtIn.name().equalsIgnoreCase(player)) {
        return Entrant.of(builtIn);
      }
    }
    Path path = Path.of(player);
    if (!Files.exists(path)) {
      throw new InputException(
          "there is no player '"
              + player
              + "'; give a file, a folder, exec:COMMAND, or one of "
              + builtIns.stream().map(BuiltIn::name).collect(joining(", ")));
    }
    Path named = path.toAbsolutePath().normalize();
    return new Entrant(
        usualName(player),
        path.isAbsolute() ? "./" + named.getFileName() : player,
        Entrant.Origin.SUPPLIED,
        launcher(game, path));
  }

  private Entrant.Launcher launcher(Game<?, ?> game, Path path) {
    Interpreter interpreter = game.interpreterFor(path).orElse(null);
if (interpreter != null) {
  if (!Program.exists(interpreter.command().get(0))) {
    throw new InputException(path + ": it needs " + interpreter.command().get(0) + ", which is not on the PATH; " + interpreter.ifMissing());
  }
  return new Program(interpreter.command()).launcher(limits);
}
var own = game.playerIn(path, warnings);
    if (own.isPresent()) {
      return Entrant.trusting(own.get());
    }
    String name = path.toString().toLowerCase(Locale.ROOT);
    if (Files.isDirectory(path) || name.endsWith(".java") || name.endsWith(".jar")) {
      return JavaPlayer.load(game, games.adapters(game), path).launcher(limits);
    }
    throw new InputException(
        path
            + ": not a kind of player that "
            + game.name()
            + " takes; to run it as a program, give 'exec:"
            + (name.endsWith(".py") ? "python3 " : "")
            + path
            + "'");
  }

  /** What a player's seat is called when the user does not say. */
  public static String usualName(String player) {
    return nameOf(
        isProgram(player)
            ? new Program(Program.split(player.substring(EXEC.length()))).script()
            : Path.of(player).toAbsolutePath().normalize());
  }

  private static boolean isProgram(String player) {
    return player.regionMatches(true, 0, EXEC, 0, EXEC.length());
  }

  /** A file's name without its ending or, where many share that name, its folder's. */
  private static String nameOf(Path path) {
    String stem = String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\.\\w+$", "");
    Path folder = path.getParent();
    boolean generic =
        String.valueOf(path.getFileName())
                .matches("(?i)((my)?player|main)(\\.(java|jar|py|js|rb|scm))?")
            && folder != null
            && folder.getFileName() != null;
    return (generic ? requireNonNull(folder).getFileName().toString() : stem)
        .replaceAll("[^\\p{L}\\p{N}_-]", "_");
  }

  /** The jar or folder that a class was loaded from. */
  public static Path homeOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
