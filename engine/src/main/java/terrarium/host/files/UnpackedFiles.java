package terrarium.host.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The files that this JVM has unpacked for players to run from. They are not in the cache, whose
 * deletion during a match would then be a player's fault.
 */
public final class UnpackedFiles {
  private static @Nullable ScratchFolder scratch;

  private UnpackedFiles() {}

  /** The folder of this name, which is filled the first time. */
  static synchronized Path folder(String name, IOConsumer<Path> filler) throws IOException {
    if (scratch == null || Files.notExists(scratch.path())) {
      scratch = ScratchFolder.create();
    }
    Path folder = scratch.path().resolve(name);
    if (Files.notExists(folder)) {
      Path partial = Files.createDirectories(scratch.path().resolve("partial"));
      try {
        filler.accept(partial);
        Files.move(partial, folder);
      } finally {
        PrivateFolder.delete(partial);
      }
    }
    return folder;
  }

  /** For a long-lived JVM, once none of its players will be seated again. */
  public static synchronized void discard() {
    if (scratch != null) {
      scratch.close();
      scratch = null;
    }
  }
}
