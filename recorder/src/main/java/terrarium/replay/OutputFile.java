package terrarium.replay;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import terrarium.host.files.OperatingSystem;
import terrarium.host.process.Shutdown;

/** A file that is written under a temporary name, and appears under its own only when whole. */
public final class OutputFile implements Closeable {
  public static final String TEMPORARY_SUFFIX = ".partial";

  private final Path target;
  private final Path temporary;
  private final OutputStream stream;

  public OutputFile(Path target) throws IOException {
    this.target = target;
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new FileSystemException(
          target.toString(), null, "it is not a regular file; name a file");
    }
    Path folder = requireNonNull(target.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    String unique =
        Long.toString(ThreadLocalRandom.current().nextLong() >>> 24, Character.MAX_RADIX);
    temporary = target.resolveSibling(target.getFileName() + "." + unique + TEMPORARY_SUFFIX);
    stream =
        new BufferedOutputStream(
            Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW), 1 << 16);
  }

  public static Path write(Path target, byte[] content) throws IOException {
    try (OutputFile file = new OutputFile(target)) {
      file.stream().write(content);
      return file.commit();
    }
  }

  public static Path copy(Path source, Path target) throws IOException {
    try (OutputFile file = new OutputFile(target)) {
      Files.copy(source, file.stream());
      return file.commit();
    }
  }

  public OutputStream stream() {
    return stream;
  }

  /** Where what has been written so far can be read. */
  public Path temporary() {
    return temporary;
  }

  /** Where a library may write instead. Windows lets it only once the stream is closed. */
  public Path handOver() throws IOException {
    stream.close();
    return temporary;
  }

  /** Moves the file into place, over any that is there. */
  public Path commit() throws IOException {
    Shutdown.blockIfBegun();
    stream.close();
    try {
      return Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (AccessDeniedException e) {
      if (!OperatingSystem.IS_WINDOWS || !Files.isWritable(target)) {
        throw e;
      }
      return replaceOpenFile();
    }
  }

  /** Windows lets a file that is being read, as by a server, be renamed but not replaced. */
  private Path replaceOpenFile() throws IOException {
    Path old =
        Files.move(target, Path.of(temporary + TEMPORARY_SUFFIX), StandardCopyOption.ATOMIC_MOVE);
    Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    Files.delete(old);
    return target;
  }

  /** Moves the file into place, as NAME-2, NAME-3 and so on if its name is taken. */
  public Path commitUnderFreeName() throws IOException {
    Shutdown.blockIfBegun();
    stream.close();
    for (int number = 1; ; number++) {
      String name =
          target
              .getFileName()
              .toString()
              .replaceFirst("(?=\\.|$)", number == 1 ? "" : "-" + number);
      try {
        // Creating the name claims it, even against a run that ends at the same moment.
        return Files.move(
            temporary,
            Files.createFile(target.resolveSibling(name)),
            StandardCopyOption.ATOMIC_MOVE);
      } catch (FileAlreadyExistsException ignored) {
        // Try the next number.
      }
    }
  }

  /** Removes what was written, unless it was committed. */
  @Override
  public void close() throws IOException {
    try {
      stream.close();
    } finally {
      if (Files.exists(temporary)) {
        Files.deleteIfExists(temporary);
      }
    }
  }
}
