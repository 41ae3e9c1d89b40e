package terrarium.host.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/**
 * A temporary folder that is closed to other accounts, and goes with all that it holds when it is
 * closed or the JVM ends. A file beside it stays locked meanwhile, so the next run can tell what a
 * killed one left, and remove it.
 */
public final class ScratchFolder implements AutoCloseable {
  private static final String PREFIX = "terrarium-";
  private static final String LOCK_SUFFIX = ".lock";

  private static final Set<ScratchFolder> OPEN = ConcurrentHashMap.newKeySet();

  private static boolean hasSwept;

  private final Path lockFile;
  private final FileChannel lock;
  private final Path path;

  private ScratchFolder(Path lockFile) throws IOException {
    this.lockFile = lockFile;
    lock = FileChannel.open(lockFile, StandardOpenOption.WRITE);
    try {
      lock.lock();
    } catch (IOException noLocksOnThisDisk) {
      // Then no other run gets the lock either, and the folder is safe from it.
    }
    path = PrivateFolder.create(folderOf(lockFile));
  }

  public static synchronized ScratchFolder create() throws IOException {
    Path lockFile = Files.createTempFile(PREFIX, LOCK_SUFFIX).toRealPath();
    // Only before the first: closing a file gives up every lock that this process has on it.
    if (!hasSwept) {
      hasSwept = true;
      Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(ScratchFolder::close)));
      removeLeftoversBeside(lockFile);
    }
    ScratchFolder folder = new ScratchFolder(lockFile);
    OPEN.add(folder);
    return folder;
  }

  /** Fails, with the path, unless a file can be written in the temporary folder. */
  public static void requireUsable() throws IOException {
    try (ScratchFolder scratch = create()) {
      Files.write(scratch.path.resolve("trial"), new byte[1]);
    }
  }

  private static void removeLeftoversBeside(Path own) throws IOException {
    UserPrincipal user = Files.getOwner(own);
    try (DirectoryStream<Path> lockFiles =
        Files.newDirectoryStream(own.resolveSibling(""), PREFIX + "*" + LOCK_SUFFIX)) {
      for (Path other : lockFiles) {
        try {
          if (!other.equals(own) && Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(user)) {
            removeIfAbandoned(other);
          }
        } catch (IOException | OverlappingFileLockException ignored) {
          // It is in use, or has just gone.
        }
      }
    }
  }

  private static void removeIfAbandoned(Path lockFile) throws IOException {
    try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.WRITE)) {
      // A lock file with no folder may be one whose owner is about to lock it.
      if (Files.exists(folderOf(lockFile)) && channel.tryLock() != null) {
        PrivateFolder.delete(folderOf(lockFile));
        Files.delete(lockFile);
      }
    }
  }

  private static Path folderOf(Path lockFile) {
    return Path.of(FilenameUtils.removeExtension(lockFile.toString()));
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() {
    PrivateFolder.delete(path);
    IOUtils.closeQuietly(lock);
    // What could not be removed is left for the next run.
    if (Files.notExists(path)) {
      lockFile.toFile().delete();
    }
    OPEN.remove(this);
  }
}
