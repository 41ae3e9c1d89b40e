package terrarium.tournament.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import terrarium.game.InputException;
import terrarium.game.Sha256;

/**
 * Lets runs of one plan share a folder, as shards do, and keeps out a run of any other. Each run
 * locks the byte of one file that its plan's hash gives.
 */
final class PlanLock {
  private PlanLock() {}

  @SuppressWarnings("try") // The lock is only held.
  static Closeable take(Path folder, String plan) throws IOException {
    long own = (HexFormat.fromHexDigitsToLong(Sha256.of(plan), 0, 12)) + 2;
    FileChannel file =
        FileChannel.open(
            folder.resolve(".lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE);
    // One run looks at a time.
    try (FileLock turn = file.lock(0, 1, false)) {
      if (isFree(file, 1, own - 1) && isFree(file, own + 1, 1L << 50)) {
        file.lock(own, 1, true);
        return file;
      }
    } catch (IOException noLocksOnThisDisk) {
      return file;
    }
    file.close();
    throw new InputException(
        folder
            + ": another tournament is being played into it; wait for that to end, or give another folder");
  }

  private static boolean isFree(FileChannel file, long start, long size) throws IOException {
    try (FileLock lock = file.tryLock(start, size, false)) {
      return lock != null;
    } catch (OverlappingFileLockException heldByThisJvm) {
      return false;
    }
  }
}
