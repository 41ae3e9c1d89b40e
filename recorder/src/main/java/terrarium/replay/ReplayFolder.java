package terrarium.replay;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.stream.Stream;
import terrarium.game.InputException;

/** Finds the replays in a folder. */
public final class ReplayFolder {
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
      try (Stream<Path> files =
          Files.find(
              root,
              Integer.MAX_VALUE,
              (file, attributes) ->
                  attributes.isRegularFile() && file.toString().endsWith(Replay.SUFFIX))) {
        return files.map(file -> path.resolve(root.relativize(file))).sorted().toList();
      }
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    } catch (UncheckedIOException e) {
      throw InputException.unreadable(path, requireNonNull(e.getCause()));
    }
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
