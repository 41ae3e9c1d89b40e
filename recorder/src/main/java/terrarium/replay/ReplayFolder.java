package terrarium.replay;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import terrarium.game.InputException;

/** Finds the replays in a folder. */
public final class ReplayFolder {
  /** Where a replay goes that the user has given no name. */
  public static final Path USUAL = Path.of("replays");

  private ReplayFolder() {}

  /**
   * A file itself, or a folder's replays at any depth, in order of name. Links are not followed.
   */
  public static List<Path> list(Path path) {
    try {
      if (!Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
        return List.of(path);
      }
      Path root = path.toRealPath();
      List<Path> found = new ArrayList<>();
      eachFile(
          root,
          (file, attributes) -> {
            if (file.toString().endsWith(Replay.SUFFIX)) {
              found.add(path.resolve(root.relativize(file)));
            }
          });
      return found.stream().sorted().toList();
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    }
  }

  /** Visits the regular files under a folder. Links are not followed. */
  private static void eachFile(Path root, BiConsumer<Path, BasicFileAttributes> visit)
      throws IOException {
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()) {
              visit.accept(file, attributes);
            }
            return FileVisitResult.CONTINUE;
          }

          /** A file may be renamed under the walk, and a subfolder may be someone else's. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            if (file.equals(root)) {
              throw failure;
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  /** As {@link #list}, but a folder with no replays is an error. */
  public static List<Path> listSome(Path path) {
    List<Path> files = list(path);
    if (files.isEmpty()) {
      throw new InputException(path + ": it holds no " + Replay.SUFFIX + " files");
    }
    return files;
  }
}
