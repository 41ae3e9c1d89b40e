package terrarium.classroom.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.jdbi.v3.core.JdbiException;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.Disk;
import terrarium.game.InputException;
import terrarium.host.files.PrivateFolder;
import terrarium.replay.OutputFile;

/**
 * Copies a class as it was at one moment, while a server may be changing it.
 *
 * <p>The server writes a file before it commits the row that lists it, and removes one only after
 * the row. So while commits are held back, every listed file is there.
 */
public final class Backup {
  private final ClassFolder original;
  private final ClassFolder copy;

  private Backup(ClassFolder original, ClassFolder copy) {
    this.original = original;
    this.copy = copy;
  }

  /** Makes a new folder, and returns {@linkplain LostFiles what the class had already lost}. */
  public static List<String> make(ClassFolder original, Path target) throws IOException {
    if (Files.exists(target) && !(Files.isDirectory(target) && PathUtils.isEmpty(target))) {
      throw new InputException(target + ": it exists already; name a new folder for the copy");
    }
    Path place = target.toFile().getCanonicalFile().toPath();
    if (place.startsWith(original.root())) {
      throw new InputException(target + ": it is inside the class's folder; name one outside it");
    }
    Path partial =
        Files.createTempDirectory(
            Files.createDirectories(requireNonNull(place.getParent())),
            place.getFileName() + OutputFile.TEMPORARY_SUFFIX);
    try {
      List<String> lost = new Backup(original, new ClassFolder(partial)).fill();
      Disk.syncAll(partial);
      Files.deleteIfExists(place);
      Files.move(partial, place, ATOMIC_MOVE);
      Disk.syncName(place);
      return lost;
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    } catch (JdbiException e) {
      throw new IOException(target + ": class.db could not be copied (" + e.getMessage() + ")", e);
    } finally {
      PrivateFolder.delete(partial);
    }
  }

  private List<String> fill() throws IOException {
    // Most is copied beforehand, so that the server waits only for what has changed since.
    copyChanged(original.root(), this::isMatches);
    try (ClassDatabase holding = new ClassDatabase(original.database());
        ClassDatabase reading = new ClassDatabase(original.database())) {
      holding.inOneStep(
          () -> {
            reading.change("VACUUM INTO ?", copy.database().toString());
            Uncheck.run(() -> copyChanged(original.root(), this::isMatches));
          });
    }
    // Rounds only ever gain matches. Their plans stay as they were at that moment.
    try (ClassDatabase database = new ClassDatabase(copy.database())) {
      copyChanged(original.rounds(), path -> Files.isRegularFile(inCopy(path)));
      return new LostFiles(copy, database).all();
    }
  }

  private boolean isMatches(Path path) {
    return path.endsWith("matches") && path.startsWith(original.rounds());
  }

  private Path inCopy(Path path) {
    return copy.root().resolve(original.root().relativize(path));
  }

  private void copyChanged(Path from, Predicate<Path> isSkipped) throws IOException {
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            if (isSkipped.test(folder) || Files.isSameFile(folder, copy.root())) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            Files.createDirectories(inCopy(folder));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (attributes.isRegularFile() && !original.isInUse(file) && !isSkipped.test(file)) {
              copyIfChanged(file, attributes);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (failure instanceof NoSuchFileException
                || failure instanceof FileSystemLoopException) {
              return FileVisitResult.CONTINUE;
            }
            throw InputException.unreadable(file, failure);
          }
        };
    Files.walkFileTree(from, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
  }

  private void copyIfChanged(Path file, BasicFileAttributes now) throws IOException {
    Path copied = inCopy(file);
    if (copied.toFile().length() != now.size()
        || copied.toFile().lastModified() != now.lastModifiedTime().toMillis()) {
      try {
        Files.copy(file, copied, REPLACE_EXISTING, COPY_ATTRIBUTES);
      } catch (NoSuchFileException ignored) {
        // The server has removed it, and its row before that.
      }
    }
  }
}
