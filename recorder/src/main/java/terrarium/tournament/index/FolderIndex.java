package terrarium.tournament.index;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Setup;
import terrarium.game.Sha256;
import terrarium.host.files.Cache;
import terrarium.replay.FileVersion;
import terrarium.replay.Header;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.world.Schema;

/**
 * What is known of the sound replays of one folder, by their names. Any other is read each time.
 */
final class FolderIndex {
  private static final String KIND = "index";

  /** Goes up whenever a replay would give another entry, or entries are written otherwise. */
  private static final int VERSION = 1;

  /** An entry takes a fifth of this. Past the limit, files are read each time. */
  private static final long MAX_ENTRIES = Runtime.getRuntime().maxMemory() / 2000;

  // What it costs to open a replay, to save an index and to save one entry, in bytes read.
  private static final int OPENING_COST = 20_000;
  private static final int SAVING_COST = 250_000;
  private static final int ENTRY_COST = 200;

  /** Only a checked one is known to be whole. */
  static final class Entry {
    final IndexedReplay replay;
    final boolean isChecked;
    boolean wasUsed;

    Entry(IndexedReplay replay, boolean isChecked) {
      this.replay = replay;
      this.isChecked = isChecked;
    }
  }

  private final @Nullable Cache cache;
  private final String name;
  private final Map<String, Entry> entries = new ConcurrentHashMap<>();
  private final Map<Object, Object> distinct = new ConcurrentHashMap<>();
  private final Map<Schema, String> schemas = new ConcurrentHashMap<>();
  private final AtomicLong unsavedCost = new AtomicLong();

  FolderIndex(Path folder, @Nullable Cache cache) {
    this.cache = cache;
    name = Sha256.of(VERSION + " " + folder.normalize());
    if (cache != null) {
      cache
          .existing(KIND, name)
          .ifPresent(file -> entries.putAll(IndexFile.read(file, MAX_ENTRIES)));
    }
  }

  IndexedReplay find(Path file, FileVersion version, boolean checks) {
    Entry known = entries.get(nameOf(file));
    if (known != null && known.replay.version().equals(version) && (known.isChecked || !checks)) {
      known.wasUsed = true;
      return known.replay;
    }
    boolean isSettled = version.isSettled();
    IndexedReplay read = checks ? check(file, version) : of(version, Overview.read(file));
    if (isSettled) {
      keep(file, read, checks);
    }
    return read;
  }

  void noteWritten(Path file, FileVersion version, Supplier<Overview> content) {
    if (version.hasFineClock()) {
      keep(file, of(version, content.get()), true);
    }
  }

  private void keep(Path file, IndexedReplay replay, boolean isChecked) {
    if (replay.outcome() != null && replay.damage() == null && entries.size() < MAX_ENTRIES) {
      Entry entry = new Entry(replay, isChecked);
      entry.wasUsed = true;
      entries.put(nameOf(file), entry);
      unsavedCost.addAndGet(OPENING_COST + (isChecked ? replay.version().size() : 0));
    }
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  private IndexedReplay check(Path file, FileVersion version) {
    try (Replay replay = Replay.open(file)) {
      return of(
          version,
          replay.header(),
          replay.outcome().orElse(null),
          replay.lastTick(),
          replay.damage().orElse(null));
    }
  }

  private IndexedReplay of(FileVersion version, Overview overview) {
    Outcome outcome = overview.outcome();
    return of(version, overview.header(), outcome, outcome == null ? -1 : outcome.lastTick(), null);
  }

  private IndexedReplay of(
      FileVersion version,
      Header header,
      @Nullable Outcome outcome,
      int lastTick,
      @Nullable String damage) {
    Setup setup = header.setup();
    String schema =
        schemas.computeIfAbsent(header.schema(), unseen -> Sha256.of(unseen.toString()));
    return new IndexedReplay(
        version,
        shared(
            new IndexedReplay.Conditions(
                setup.game(),
                setup.rulesVersion(),
                setup.settings(),
                setup.secretSeed(),
                header.parent() != null,
                schema)),
        setup.seed(),
        allShared(header.seats()),
        outcome == null
            ? null
            : new Outcome(
                outcome.lastTick(),
                allShared(outcome.seats()),
                outcome.violation(),
                outcome.unfinished()),
        lastTick,
        damage);
  }

  private <T> List<T> allShared(List<T> values) {
    return values.stream().map(this::shared).toList();
  }

  /** Most parts of an entry are the same as many others'. */
  @SuppressWarnings("unchecked") // Each value is its own key.
  private <T> T shared(T value) {
    return (T) distinct.computeIfAbsent(value, first -> first);
  }

  synchronized void save() {
    if (cache == null || unsavedCost.get() < SAVING_COST + (long) ENTRY_COST * entries.size()) {
      return;
    }
    unsavedCost.set(0);
    // Entries that nobody asked for may be of superseded matches, or of files that are gone.
    if (2 * entries.values().stream().filter(entry -> entry.wasUsed).count() < entries.size()) {
      entries.values().removeIf(entry -> !entry.wasUsed);
    }
    try {
      IndexFile.write(cache.entry(KIND, name), Map.copyOf(entries));
    } catch (IOException ignored) {
      // Without a cache, reading is only slower.
    }
  }
}
