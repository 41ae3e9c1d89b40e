package terrarium.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.host.files.PlayerPaths;
import terrarium.host.isolation.Isolation;
import terrarium.host.isolation.Sandbox;
import terrarium.host.isolation.SeatJvms;
import terrarium.host.java.LoaderPool;
import terrarium.host.java.PlayerCode;
import terrarium.host.process.Launch;
import terrarium.host.process.Program;
import terrarium.match.Entrant;

/** Makes the launcher for a kind of player, at one level of isolation. */
final class Launchers {
  private final Games games;
  private final HostOptions options;
  private final Function<PlayerPaths, Map<Path, Path>> visibleFiles;

  Launchers(Games games, HostOptions options, Function<PlayerPaths, Map<Path, Path>> visibleFiles) {

    this.games = games;
    this.options = options;
    this.visibleFiles = visibleFiles;
  }

  Entrant.Launcher of(Game<?, ?> game, PlayerCode code, PlayerPaths paths) {
    return switch (options.isolation()) {
      case SHARED -> new LoaderPool(code, games.adapters(game), options.time());
      case PROCESS ->
          new SeatJvms(code, games, options.time(), options.memoryMb(), launch -> launch);
      case SANDBOX ->
          new SeatJvms(
              code,
              games,
              options.time(),
              options.memoryMb(),
              sandbox(paths, games.jars())::aroundJvm);
    };
  }

  static Map<Path, Path> inPlace(List<Path> paths) {
    return paths.stream().distinct().collect(Collectors.toMap(path -> path, path -> path));
  }

  /** For a player whose files are all in one folder, and nothing else is. */
  Launchers showing(Path folder) {
    return new Launchers(games, options, paths -> Map.of(folder, folder));
  }

  Entrant.Launcher of(Program program, PlayerPaths paths, List<Path> gamesFiles) {
    return Program.launcher(
        confinement(program, paths, gamesFiles).apply(program.launch()), options.time());
  }

  /** Puts a command in the sandbox that a program gets, if it gets one. */
  UnaryOperator<Launch> confinement(Program program, PlayerPaths paths, List<Path> gamesFiles) {
    if (options.isolation() != Isolation.SANDBOX) {
      return launch -> launch;
    }
    List<Path> runtime =
        Stream.concat(
                Stream.concat(
                        Stream.of(program).filter(Program::isRuntime),
                        program.interpreter().stream().filter(Program::isRuntime))
                    .flatMap(needed -> needed.executable().stream())
                    .flatMap(Sandbox::installationOf),
                paths.folder().stream()
                    .map(folder -> folder.resolve("node_modules"))
                    .filter(libraries -> !Files.isSymbolicLink(libraries)))
            .toList();
    return sandbox(paths, Stream.concat(runtime.stream(), gamesFiles.stream()).toList())::around;
  }

  private Sandbox sandbox(PlayerPaths paths, List<Path> runtime) {
    return new Sandbox(visibleFiles.apply(paths), runtime, options.memoryMb());
  }
}
