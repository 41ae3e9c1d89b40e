package terrarium.host;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Interpreter;
import terrarium.host.files.Archive;
import terrarium.host.files.FolderListing;
import terrarium.host.files.NoPlayerException;
import terrarium.host.files.PlayerPaths;
import terrarium.host.isolation.Isolation;
import terrarium.host.isolation.Sandbox;
import terrarium.host.java.Compilation;
import terrarium.host.java.JavaPlayer;
import terrarium.host.pool.CompileRequest;
import terrarium.host.pool.WorkerPool;
import terrarium.host.process.Program;
import terrarium.host.python.PythonEntry;
import terrarium.host.python.PythonPlayer;
import terrarium.match.Entrant;

/**
 * Works out which player a file, folder or archive holds.
 *
 * @param base where a game's interpreter runs
 * @param unpacked the folder of the archive that it is looking in, if any. It looks at nothing
 *     outside that, and opens no other archive
 */
record PlayerFinder(
    WorkerPool workers,
    Game<?, ?> game,
    Path base,
    HostOptions options,
    Consumer<String> warnings,
    @Nullable Path unpacked) {
  FoundPlayer find(Path path) {
    Optional<Path> archive = unpacked != null ? Optional.empty() : Archive.on(path);
    if (archive.isPresent() && !archive.get().equals(path)) {
      return inArchive(Archive.unpack(archive.get()), archive.get().relativize(path));
    }
    Optional<Interpreter> interpreter = game.interpreterFor(path);
    if (interpreter.isPresent()) {
      return interpreted(path, interpreter.get());
    }
    if (Files.isDirectory(path)) {
      return inFolder(path);
    }
    var own = game.playerIn(path, warnings);
    if (own.isPresent()) {
      return new FoundPlayer(
          alone(path),
          game.name() + " file " + path,
          null,
          launchers -> Entrant.trusting(own.get()));
    }
    if (archive.isPresent()) {
      return inArchive(Archive.unpack(path), Path.of(""));
    }
    if (PythonEntry.marksAPackage(path)) {
      throw new NoPlayerException(
          path + ": it only marks a Python package; give a player's script or folder");
    }
    if (PythonEntry.isScript(path)) {
      return python(path, path);
    }
    if (endsWith(path, ".java") || endsWith(path, ".jar")) {
      return java(path);
    }
    throw new NoPlayerException(
        path
            + ": not a kind of player that "
            + game.name()
            + " takes; pack it as a zip or tar.gz, or to run it as a program, give 'exec:"
            + path
            + "'");
  }

  private FoundPlayer inFolder(Path folder) {
    try {
      return java(folder);
    } catch (NoPlayerException noJava) {
      List<Path> files = FolderListing.of(folder);
      return PythonEntry.among(files, folder)
          .map(script -> python(script, folder))
          .orElseGet(() -> onlyPlayerAmong(files, folder, noJava));
    }
  }

  /** Of the files that are a player each: jars, archives and the game's own. */
  private FoundPlayer onlyPlayerAmong(List<Path> files, Path folder, NoPlayerException noJava) {
    List<FoundPlayer> found = new ArrayList<>();
    InputException failure = noJava;
    for (Path file : files) {
      try {
        if (endsWith(file, ".jar")
            || Archive.isOne(file)
            || game.playerIn(file, warning -> {}).isPresent()) {
          found.add(find(file));
        }
      } catch (NoPlayerException ignored) {
        // It is a library, or data.
      } catch (InputException e) {
        failure = e;
      }
    }
    if (found.isEmpty()) {
      throw new NoPlayerException(String.valueOf(failure.getMessage()));
    }
    if (found.size() > 1) {
      throw new InputException(
          folder
              + ": it holds several players ("
              + found.stream().map(FoundPlayer::description).collect(joining("; "))
              + "); give one's path as the player");
    }
    return found.get(0);
  }

  private FoundPlayer inArchive(Archive archive, Path inside) {
    boolean isWhole = inside.toString().isEmpty();
    Path chosen = isWhole ? archive.unwrapped() : archive.folder().resolve(inside).normalize();
    FoundPlayer inner;
    try {
      if (inside.normalize().startsWith("..") || !Files.exists(chosen)) {
        throw new InputException(
            archive.file()
                + ": there is no "
                + inside
                + " in it"
                + (inside.normalize().startsWith("..")
                    ? "; that path leads out of the archive"
                    : ""));
      }
      Consumer<String> renamed = warning -> warnings.accept(archive.withOwnPaths(warning));
      inner =
          new PlayerFinder(workers, game, base, options.forStrangers(), renamed, archive.folder())
              .find(chosen);
    } catch (NoPlayerException e) {
      throw new NoPlayerException(archive.withOwnPaths(String.valueOf(e.getMessage())));
    } catch (InputException e) {
      String message = archive.withOwnPaths(String.valueOf(e.getMessage()));
      boolean lacksPackage =
          message.contains("does not compile") && message.contains(" does not exist");
      throw new InputException(
          message
              + (lacksPackage
                  ? "\nAn archive must hold all that it uses; put sources or jars in it."
                  : ""),
          e);
    }
    return new FoundPlayer(
        new PlayerPaths(
            PlayerPaths.Kind.OTHER_FILE,
            isWhole ? List.of() : List.of(inside.toString().replace('\\', '/')),
            List.of(archive.file()),
            Optional.empty()),
        archive.withOwnPaths(inner.description()),
        inner.java(),
        launchers ->
            PathHidingLauncher.around(
                inner.launcher().apply(launchers.inArchive(archive.folder())),
                archive.folder(),
                archive.file().getFileName() + "/"));
  }

  private FoundPlayer interpreted(Path path, Interpreter interpreter) {
    Program program = new Program(interpreter.command(), base);
    if (!program.exists()) {
      throw new InputException(
          path
              + ": it needs "
              + interpreter.command().get(0)
              + ", which is not on the PATH; "
              + interpreter.ifMissing());
    }
    PlayerPaths paths =
        new PlayerPaths(
            PlayerPaths.Kind.OTHER_FILE,
            Files.isDirectory(path) ? List.of() : List.of(String.valueOf(path.getFileName())),
            List.of(path),
            PlayerPaths.folderOf(path));
    return script(
        program, paths, interpreter.runtime(), path + ", run by " + interpreter.command().get(0));
  }

  private FoundPlayer python(Path script, Path given) {
    PythonPlayer python = PythonPlayer.of(script);
    Path folder = PlayerPaths.folderOf(given).orElseThrow();
    PlayerPaths paths =
        new PlayerPaths(
            PlayerPaths.Kind.PROGRAM,
            List.of("python", folder.relativize(script).toString().replace('\\', '/')),
            List.of(script),
            Optional.of(folder));
    python.requireValidSyntax(
        new Launchers(workers, options, any -> Launchers.inPlace(paths.all()))
            .confinement(python.program(), paths, List.of()));
    if (!script.equals(given) && !script.endsWith("player.py")) {
      warnings.accept("taking " + script + " as the Python player's entry");
    }
    return script(python.program(), paths, List.of(), "Python script " + script);
  }

  private static FoundPlayer script(
      Program program, PlayerPaths paths, List<Path> runtime, String description) {
    return new FoundPlayer(
        paths,
        description,
        null,
        launchers -> {
          Entrant.Launcher launcher = launchers.of(program, paths, runtime);
          for (Path folder : runtime) {
            launcher = PathHidingLauncher.around(launcher, folder, "");
          }
          return PathHidingLauncher.around(launcher, paths.folder().orElseThrow(), "");
        });
  }

  private FoundPlayer java(Path path) {
    JavaPlayer java =
        JavaPlayer.load(
            game,
            workers.games().adapters(game),
            path,
            place -> unpacked == null || place.startsWith(unpacked),
            options.isolation() == Isolation.SANDBOX && Sandbox.isAvailable()
                ? compilation -> CompileRequest.compile(compilation, workers)
                : Compilation::run,
            warnings);
    PlayerPaths paths =
        java.sourceFiles().isEmpty()
            ? alone(path)
            : new PlayerPaths(
                PlayerPaths.Kind.JAVA_SOURCE,
                List.of(java.code().mainClass()),
                Stream.concat(java.sourceFiles().stream(), Stream.of(path)).toList(),
                PlayerPaths.folderOf(path));
    return new FoundPlayer(
        paths, java.description(), java, launchers -> launchers.of(game, java, paths));
  }

  private static PlayerPaths alone(Path file) {
    return new PlayerPaths(PlayerPaths.Kind.OTHER_FILE, List.of(), List.of(file), Optional.empty());
  }

  private static boolean endsWith(Path path, String ending) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
