package terrarium.host.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a player is, without a look inside any folder.
 *
 * @param words whatever else decides how it plays, such as a command's options
 * @param named the files and folders that it is given as, or that it is compiled from
 * @param folder where the rest of it lies; empty for a player that is one file, such as a jar
 */
public record PlayerPaths(Kind kind, List<String> words, List<Path> named, Optional<Path> folder) {
  /** What sort of thing the user gave. */
  public enum Kind {
    BUILT_IN,
    PROGRAM,
    JAVA_SOURCE,
    OTHER_FILE
  }

  public PlayerPaths {
    named = named.stream().map(PlayerPaths::whole).toList();
    folder = folder.map(PlayerPaths::whole);
  }

  private static Path whole(Path path) {
    return path.toAbsolutePath().normalize();
  }

  /** A folder itself, or the one that holds a file. */
  public static Optional<Path> folderOf(Path path) {
    return Optional.of(Files.isDirectory(path) ? path : path.resolveSibling(""));
  }

  public List<Path> all() {
    return Stream.concat(folder.stream(), named.stream()).toList();
  }
}
