package terrarium.classroom.work;

import static java.util.Objects.requireNonNull;

import io.javalin.http.ContentTooLargeResponse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.Disk;
import terrarium.classroom.Limits;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;

/** A request's body, on its way into the class's folder. */
final class Upload implements AutoCloseable {
  private final ClassFolder folder;
  private final Path file;

  Upload(ClassFolder folder) throws IOException {
    this.folder = folder;
    file = Files.createTempFile(folder.root(), "upload", OutputFile.TEMPORARY_SUFFIX);
  }

  void receive(InputStream body, long limit) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      copy(body, out, limit);
    }
    Disk.sync(file);
  }

  /** Stores the body as the only file of a zip. */
  void receiveZipped(InputStream body, long limit, String name) throws IOException {
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.putNextEntry(new ZipEntry(name));
      copy(body, out, limit);
    }
    Disk.sync(file);
  }

  private static void copy(InputStream body, OutputStream out, long limit) throws IOException {
    long bytes = IOUtils.copyLarge(body, out, 0, limit + 1);
    if (bytes == 0) {
      throw new InputException("The file is empty.");
    }
    if (bytes > limit) {
      throw new ContentTooLargeResponse(Limits.tooLarge(limit));
    }
  }

  long bytes() {
    return file.toFile().length();
  }

  /** Gives it its name, which a power cut then cannot take away. */
  void keepAs(Path target) {
    try {
      Files.createDirectories(requireNonNull(target.getParent()));
      Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
      folder.sync(target);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(file);
  }
}
