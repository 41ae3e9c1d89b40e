package terrarium.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.host.files.PlayerPaths;
import terrarium.host.isolation.Isolation;
import terrarium.host.isolation.Sandbox;
import terrarium.host.isolation.SeatJvms;
import terrarium.host.java.JavaPlayer;
import terrarium.host.java.LoaderPool;
import terrarium.host.java.PlayerCode;
import terrarium.host.java.runtime.SeatLoader;
import terrarium.host.pool.WorkerPool;
import terrarium.host.process.HostFailure;
import terrarium.host.process.Launch;
import terrarium.host.process.Program;
import terrarium.host.process.ProgramLauncher;
import terrarium.host.python.PythonShim;
import terrarium.match.Entrant;

/** Makes the launcher for a kind of player, at one level of isolation. */
final class Launchers {
  private final WorkerPool workers;
  private final HostOptions options;
  private final Function<PlayerPaths, Map<Path, Path>> visibleFiles;

  Launchers(
      WorkerPool workers,
      HostOptions options,
      Function<PlayerPaths, Map<Path, Path>> visibleFiles) {
    this.workers = workers;
    this.options = options;
    this.visibleFiles = visibleFiles;
  }

  Entrant.Launcher of(Game<?, ?> game, JavaPlayer player, PlayerPaths paths) {
    Supplier<Optional<PlayerCode>> plain =
        () -> player.plain().code(() -> visibleFiles.apply(paths).values());
    if (options.isolation() != Isolation.SANDBOX) {
      return new JavaLauncher(
          unconfined(game, player.code(), player, player.loaded().poll()), false, plain);
    }
    if (!Sandbox.isAvailable()) {
      String why =
          player
              .plain()
              .finding()
              .map(finding -> " (" + finding + ")")
              .orElse(" with few resources");
      return unconfined(game, plain.get().orElseThrow(() -> refusal(why)), player, null);
    }
    Launch launch = sandbox(paths, workers.games().jars()).aroundJvm(seatJvm());
    return new JavaLauncher(
        new SeatJvms(player.code(), launch, options.time(), workers.spares()), true, plain);
  }

  private Entrant.Launcher unconfined(
      Game<?, ?> game, PlayerCode code, JavaPlayer player, @Nullable SeatLoader loaded) {
    return options.isolation() == Isolation.PROCESS || options.keepsSeatsApart()
        ? new SeatJvms(code, seatJvm(), options.time(), workers.spares())
        : new LoaderPool(code, workers.games().adapters(game), options.time())
            .startingWith(loaded)
            .plainIf(() -> player.plain().finding().isEmpty());
  }

  private Launch seatJvm() {
    return SeatJvms.launchOf(workers.games(), memoryMb());
  }

  private int memoryMb() {
    return Objects.requireNonNullElseGet(options.seatMemoryMb(), workers::memoryMb);
  }

  private static HostFailure refusal(String why) {
    return new HostFailure(
        "it is not plain Java"
            + why
            + ", and "
            + Sandbox.whyUnavailable()
            + ". Or, if you trust it with all your files, give --isolation shared");
  }

  static Map<Path, Path> inPlace(List<Path> paths) {
    return paths.stream().distinct().collect(Collectors.toMap(path -> path, path -> path));
  }

  /** For the player in an unpacked archive. */
  Launchers inArchive(Path folder) {
    return new Launchers(workers, options.forStrangers(), paths -> Map.of(folder, folder));
  }

  Entrant.Launcher of(Program program, PlayerPaths paths, List<Path> gamesFiles) {
    UnaryOperator<Launch> confine = confinement(program, paths, gamesFiles);
    return new ProgramLauncher(() -> PythonShim.passedOver(program, confine), options.time());
  }

  /** Puts a command in the sandbox that a program gets, if it gets one. */
  UnaryOperator<Launch> confinement(Program program, PlayerPaths paths, List<Path> gamesFiles) {
    if (options.isolation() != Isolation.SANDBOX) {
      return launch -> launch;
    }
    if (!Sandbox.isAvailable()) {
      throw refusal("");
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
    return new Sandbox(visibleFiles.apply(paths), runtime, memoryMb());
  }
}
