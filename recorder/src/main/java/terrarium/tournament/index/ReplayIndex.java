package terrarium.tournament.index;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.host.files.Cache;
import terrarium.replay.FileVersion;
import terrarium.replay.Overview;

/**
 * Reads replays, each only when it has changed. Every answer starts from the file's version as it
 * is now, so none is stale. Any thread may use it.
 */
public final class ReplayIndex {
  /** The folder of a tournament over whose subfolders its replays are spread. */
  public static final Path MATCHES = Path.of("matches");

  private final @Nullable Cache cache;
  private final Map<Path, FolderIndex> folders = new ConcurrentHashMap<>();

  /** With no cache, it remembers only for as long as it lasts. */
  public ReplayIndex(@Nullable Cache cache) {
    this.cache = cache;
  }

  public static ReplayIndex ofThisUser() {
    return new ReplayIndex(Cache.ofThisUser());
  }

  /** Starts to load what is known of a tournament's folder, on another thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // Whoever needs it first waits for it.
  public void prepare(Path folder) {
    CompletableFuture.runAsync(() -> of(folder.toAbsolutePath().resolve(MATCHES)));
  }

  /**
   * From its header and summary alone.
   *
   * @throws InputException if it cannot be read
   */
  public IndexedReplay overview(Path file) {
    return holding(file).find(file, versionOf(file), false);
  }

  /** The same, with every byte checked. */
  public IndexedReplay checked(Path file) {
    return holding(file).find(file, versionOf(file), true);
  }

  /** Takes a file that this program has just written whole for a checked one. */
  public void noteWritten(Path file, Supplier<Overview> content) {
    try {
      holding(file).noteWritten(file, versionOf(file), content);
    } catch (InputException ignored) {
      // Whoever wants it next finds out.
    }
  }

  /** Keeps in the cache what has been learnt, where that is worth a file. */
  public void save() {
    folders.values().forEach(FolderIndex::save);
  }

  private static FileVersion versionOf(Path file) {
    try {
      return FileVersion.of(file);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** A tournament's matches, which are in the subfolders of one folder, share an index. */
  private FolderIndex holding(Path file) {
    Path parent = requireNonNull(file.toAbsolutePath().getParent());
    Path above = parent.getParent();
    return of(above != null && above.endsWith(MATCHES) ? above : parent);
  }

  private FolderIndex of(Path folder) {
    return folders.computeIfAbsent(folder, unseen -> new FolderIndex(folder, cache));
  }
}
