package terrarium.tournament.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.game.Sha256;

/**
 * Lets runs of one plan share a folder, as shards do, and keeps out a run of any other. Each run
 * locks the byte of one file that its plan's hash gives, and the last to end removes the file.
 */
@SuppressWarnings("try") // Some locks are only held.
final class PlanLock implements Closeable {
  private static final int HASH_DIGITS = 12;
  private static final int MAX_TRIES = 10;
  private static final long END = 1L << 50;

  private final Path path;
  private final FileChannel file;
  private @Nullable FileLock own;

  private PlanLock(Path path) throws IOException {
    this.path = path;
    file =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  static PlanLock take(Path folder, String plan) throws IOException {
    long place = 2 + HexFormat.fromHexDigitsToLong(Sha256.of(plan), 0, HASH_DIGITS);
    for (int tries = 1; ; tries++) {
      PlanLock lock = new PlanLock(folder.resolve("plan.lock"));
      boolean wasRemoved;
      try (FileLock turn = lock.awaitTurn()) {
        wasRemoved = lock.file.size() > 0 && tries < MAX_TRIES;
        if (!wasRemoved && lock.isFree(1, place) && lock.isFree(place + 1, END)) {
          lock.own = lock.file.lock(place, 1, true);
          return lock;
        }
      } catch (IOException noLocksOnThisDisk) {
        return lock;
      }
      lock.file.close();
      if (!wasRemoved) {
        throw new InputException(
            folder
                + ": another tournament is being played into it; wait for that to end, or give another folder");
      }
    }
  }

  private FileLock awaitTurn() throws IOException {
    return file.lock(0, 1, false);
  }

  private boolean isFree(long from, long to) throws IOException {
    try (FileLock lock = file.tryLock(from, to - from, false)) {
      return lock != null;
    } catch (OverlappingFileLockException heldByThisJvm) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    try (file;
        FileLock turn = own == null ? null : awaitTurn()) {
      if (own != null) {
        own.release();
      }
      if ((own == null || isFree(1, END)) && Files.deleteIfExists(path)) {

        markAsRemoved();
      }
    }
  }

  /** Tells a run that has just opened the file to open it anew. */
  private void markAsRemoved() {
    try {
      file.write(ByteBuffer.allocate(1));
    } catch (IOException diskIsFull) {
      // Then that run cannot play either.
    }
  }
}
