package terrarium.host.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, which goes with all that it holds when it is closed. */
public record ScratchFolder(Path path) implements AutoCloseable {
  public static ScratchFolder create() throws IOException {
    return new ScratchFolder(Files.createTempDirectory("terrarium-").toRealPath());
  }

  /** Fails, with the path, unless a file can be written in the temporary folder. */
  public static void requireUsable() throws IOException {
    try (ScratchFolder scratch = create()) {
      Files.write(scratch.path.resolve("trial"), new byte[1]);
    }
  }

  /** Links are removed, and not followed. */
  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(path)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
