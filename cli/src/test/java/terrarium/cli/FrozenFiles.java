package terrarium.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where the files that releases made are kept. */
public final class FrozenFiles {
  public static final Path ROOT = Path.of("../samples/frozen");
  public static final Path RELEASE_1 = ROOT.resolve("release-1");
  public static final Path RELEASE_2 = ROOT.resolve("release-2");
  public static final Path RELEASE_3 = ROOT.resolve("release-3");

  /** The games of release 1, each of which has a replay in {@link #ROOT}. */
  public static final List<String> GAMES =
      List.of("agentworld", "ants", "garden", "lunch", "slather");

  private FrozenFiles() {}

  public static Path replayOf(String game) {
    return ROOT.resolve(game + ".replay.zst");
  }

  /** Copies a file or folder into another folder, for a command that may write beside it. */
  public static Path copy(Path source, Path folder) throws IOException {
    Path copy = Files.createDirectories(folder).resolve(source.getFileName());
    try (Stream<Path> paths = Files.walk(source)) {
      for (Path path : paths.toList()) {
        Files.copy(path, copy.resolve(source.relativize(path)));
      }
    }
    return copy;
  }

  /** The files under a folder, by their names from it, in order. */
  public static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }
}
