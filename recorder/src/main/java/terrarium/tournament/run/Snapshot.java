package terrarium.tournament.run;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.host.files.PlayerFiles;
import terrarium.host.files.ScratchFolder;
import terrarium.tournament.plan.Job;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Tournament;

/**
 * A copy of a tournament's players, so that nothing done to them during a run reaches a match. Each
 * file lies at its own absolute path under one root. Whatever else is near the copies is a link to
 * the real thing.
 */
public final class Snapshot implements AutoCloseable {
  private final Tournament tournament;
  private final ScratchFolder root;
  private final Set<Path> folders = new HashSet<>();
  private final Thread atShutdown = new Thread(this::abandon);

  private Snapshot(Tournament tournament) throws IOException {
    this.tournament = tournament;
    root = ScratchFolder.create();
    Runtime.getRuntime().addShutdownHook(atShutdown);
  }

  public static Snapshot of(Tournament tournament) throws IOException {
    Snapshot snapshot = new Snapshot(tournament);
    try {
      snapshot.fill();
      return snapshot;
    } catch (IOException | RuntimeException e) {
      snapshot.close();
      throw e;
    }
  }

  private void fill() throws IOException {
    addFolder(Path.of(tournament.job().base()));
    for (Path file : tournament.playerFiles()) {
      addFolder(requireNonNull(file.getParent()));
      if (Files.exists(file)) {
        Files.copy(file, copyOf(file), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
    for (int player = 0; player < tournament.files().size(); player++) {
      Plan.Contestant planned = tournament.plan().players().get(player);
      PlayerFiles copies = tournament.files().get(player).moved(this::copyOf);
      if (!copies.files().values().stream().allMatch(Files::exists)
          || !copies.fingerprint().equals(planned.contents())) {
        throw new InputException(
            "the files of "
                + planned.name()
                + " changed while they were being read; run the tournament again, or list the player's 'files:'");
      }
    }
    if (!tournament.playerFiles().isEmpty()) {
      folders.forEach(this::linkTheRest);
    }
  }

  private void addFolder(Path folder) throws IOException {
    Files.createDirectories(copyOf(folder));
    Path base = Path.of(tournament.job().base());
    // A relative path may lead one level up, or anywhere in the tournament's folder.
    Stream.iterate(folder, each -> each.getParent() != null, Path::getParent)
        .filter(
            each -> each.equals(folder) || each.equals(folder.getParent()) || each.startsWith(base))
        .filter(
            each ->
                !each.equals(Path.of(System.getProperty("java.io.tmpdir"))) || each.equals(folder))
        .forEach(folders::add);
  }

  private void linkTheRest(Path folder) {
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      try {
        // Python would take another copy's bytecode for this one's.
        if (!name.equals("__pycache__")) {
          Files.createSymbolicLink(copyOf(folder.resolve(name)), folder.resolve(name));
        }
      } catch (IOException | InvalidPathException ignored) {
        // There is a copy of that name, or this system makes no links and the player has only its
        // files.
      }
    }
  }

  public Tournament tournament() {
    return tournament;
  }

  /** The tournament's job, for these copies. */
  public Job job() {
    return tournament
        .job()
        .moved(
            root.path().toString(),
            path -> copyOf(Path.of(path)).toString(),
            tournament.job().gameJars());
  }

  public Path copyOf(Path absolute) {
    Path drive = requireNonNull(absolute.getRoot());
    return root.path()
        .resolve(drive.toString().replaceAll("\\W", ""))
        .resolve(drive.relativize(absolute));
  }

  /**
   * The workers go first, or they would record what the loss of the copies did to their players.
   */
  private void abandon() {
    WorkerProcess.endAll();
    root.close();
  }

  /** Puts the logs that players began where they would have been, and removes the copies. */
  @Override
  public void close() throws IOException {
    try (root) {
      Runtime.getRuntime().removeShutdownHook(atShutdown);
      for (Path folder : folders) {
        for (File file :
            Objects.requireNonNullElse(copyOf(folder).toFile().listFiles(), new File[0])) {
          Path real = folder.resolve(file.getName());
          if (file.getName().endsWith(".log")
              && file.isFile()
              && Files.isWritable(folder)
              && Files.notExists(real)) {
            Files.copy(file.toPath(), real);
          }
        }
      }
    } catch (IllegalStateException ignored) {
      // The JVM is shutting down, and the hook is doing the same work.
    }
  }
}
