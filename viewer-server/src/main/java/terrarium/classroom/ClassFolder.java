package terrarium.classroom;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;

/** Where a class keeps each thing. Nothing in it holds the folder's own path, so a copy works. */
public record ClassFolder(Path root) {
  private static final String DATABASE = "class.db";
  private static final String FROZEN_SUFFIX = ".frozen.yaml";
  private static final List<String> STORES =
      List.of("handins", "practice", "shared", "rounds", "class.lock");

  /** A folder that {@code class init} made. */
  public static ClassFolder existing(Path given) {
    if (!holdsOne(given)) {
      throw new InputException(
          given
              + ": it is not a class's folder, since it has no "
              + DATABASE
              + "; make one with 'terrarium class init'");
    }
    try {
      return new ClassFolder(given.toRealPath());
    } catch (IOException e) {
      throw InputException.unreadable(given, e);
    }
  }

  public static boolean holdsOne(Path folder) {
    return Files.isRegularFile(folder.resolve(DATABASE));
  }

  public Path classFile() {
    return root.resolve("class.yaml");
  }

  public Path database() {
    return root.resolve(DATABASE);
  }

  public Path lockFile() {
    return root.resolve("class.lock");
  }

  public Path handIns() {
    return root.resolve("handins");
  }

  public Path practice(long id) {
    return root.resolve("practice").resolve(id + Replay.SUFFIX);
  }

  public Path practiceUnderWay(long id) {
    return root.resolve("practice").resolve(id + OutputFile.TEMPORARY_SUFFIX);
  }

  public Path shared(long id) {
    return root.resolve("shared").resolve(id + Replay.SUFFIX);
  }

  /** A shared replay as it was sent, until it has been checked. */
  public Path upload(long id) {
    return root.resolve("shared").resolve(id + ".upload");
  }

  public Path rounds() {
    return root.resolve("rounds");
  }

  public Path round(String name) {
    return rounds().resolve(name);
  }

  /** A round's tournament file. It lies beside {@code class.yaml}, whose paths it repeats. */
  public Path frozenRound(String name) {
    return root.resolve(name + FROZEN_SUFFIX);
  }

  /** The name by which pages and tournament files know a path in the folder. */
  public String nameOf(Path path) {
    return root.relativize(path).toString().replace(File.separatorChar, '/');
  }

  /** Whether a path is the server's, and so no file of a player that lies beside it. */
  public boolean isServers(Path path) {
    String name = String.valueOf(path.getFileName());
    return root.equals(path.getParent())
        && (STORES.contains(name)
            || name.startsWith(DATABASE)
            || name.endsWith(FROZEN_SUFFIX)
            || path.equals(classFile()));
  }

  /** Whether a server may be in the middle of writing a file, or holds a lock on it. */
  public boolean isInUse(Path file) {
    return file.toString().endsWith(OutputFile.TEMPORARY_SUFFIX)
        || List.of(lockFile(), database(), root.resolve(DATABASE + "-journal")).contains(file);
  }

  /** Puts a file or folder on the disk, with the names that lead to it, before a row lists it. */
  public void sync(Path path) throws IOException {
    Disk.syncAll(path);
    for (Path around = path.getParent();
        around != null && around.startsWith(root);
        around = around.getParent()) {
      Disk.sync(around);
    }
  }

  /** Removes the uploads and recordings that a killed server left unfinished. */
  public void sweep() throws IOException {
    for (String store : List.of("", "practice", "shared")) {
      for (File file :
          Objects.requireNonNullElse(root.resolve(store).toFile().listFiles(), new File[0])) {
        if (file.getName().endsWith(OutputFile.TEMPORARY_SUFFIX)) {
          Files.deleteIfExists(file.toPath());
        }
      }
    }
  }
}
