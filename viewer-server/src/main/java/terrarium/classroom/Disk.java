package terrarium.classroom;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import terrarium.host.files.OperatingSystem;

/** Makes what has been written survive a power cut. */
public final class Disk {
  private Disk() {}

  /** A file's bytes, or a folder's list of names. */
  public static void sync(Path path) throws IOException {
    // Windows cannot open a folder, and syncs only a file that is open for writing.
    if (OperatingSystem.IS_WINDOWS && (Files.isDirectory(path) || !Files.isWritable(path))) {
      return;
    }
    try (FileChannel channel =
        FileChannel.open(
            path,
            OperatingSystem.IS_WINDOWS ? StandardOpenOption.WRITE : StandardOpenOption.READ)) {
      channel.force(true);
    }
  }

  /** A file, or a folder and all that is in it. */
  public static void syncAll(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      try (Stream<Path> entries = Files.list(path)) {
        for (Path entry : entries.toList()) {
          try {
            syncAll(entry);
          } catch (NoSuchFileException ignored) {
            // It was removed meanwhile.
          }
        }
      }
    }
    sync(path);
  }

  /** The name that a folder has in the one around it, if this account may read that one. */
  public static void syncName(Path folder) throws IOException {
    Path parent = folder.toRealPath().getParent();
    if (parent != null && Files.isReadable(parent)) {
      sync(parent);
    }
  }
}
