package terrarium.play;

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

/**
 * A copy of some players, so that nothing done to them during a run reaches a match. Each file lies
 * at its own absolute path under one root. Whatever else is near the copies is a link to the real
 * thing.
 */
public final class Snapshot implements AutoCloseable {
  private final PlayerSet players;
  private final ScratchFolder root;
  private final Set<Path> folders = new HashSet<>();

  private Snapshot(PlayerSet players) throws IOException {
    this.players = players;
    root = ScratchFolder.create();
  }

  public static Snapshot of(PlayerSet players) throws IOException {
    Snapshot snapshot = new Snapshot(players);
    try {
      snapshot.fill();
      return snapshot;
    } catch (IOException | RuntimeException e) {
      snapshot.close();
      throw e;
    }
  }

  private void fill() throws IOException {
    addFolder(Path.of(players.roster().base()));
    for (Path file : players.allFiles()) {
      addFolder(requireNonNull(file.getParent()));
      if (Files.exists(file)) {
        Files.copy(file, copyOf(file), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
    for (int player = 0; player < players.files().size(); player++) {
      PlayerFiles copies = players.files().get(player).moved(this::copyOf);
      if (!copies.files().values().stream().allMatch(Files::exists)
          || !copies.fingerprint().equals(players.fingerprints().get(player))) {
        throw new InputException(
            "the files of "
                + players.spec(player).name()
                + " changed while they were being read; run the tournament again, or list the player's 'files:'");
      }
    }
    if (!players.allFiles().isEmpty()) {
      folders.forEach(this::linkTheRest);
    }
  }

  private void addFolder(Path folder) throws IOException {
    Files.createDirectories(copyOf(folder));
    Path base = Path.of(players.roster().base());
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

  public PlayerSet players() {
    return players;
  }

  /** The roster, for these copies. */
  public Roster roster() {
    return players.roster().moved(root.path().toString(), path -> copyOf(Path.of(path)).toString());
  }

  public Path copyOf(Path absolute) {
    Path drive = requireNonNull(absolute.getRoot());
    return root.path()
        .resolve(drive.toString().replaceAll("\\W", ""))
        .resolve(drive.relativize(absolute));
  }

  /** Puts the logs that players began where they would have been, and removes the copies. */
  @Override
  public void close() throws IOException {
    try (root) {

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
    }
  }
}
