package terrarium.analysis.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.OutputFile;

/**
 * Keeps one table as Parquet files, each with the rows of a few whole replays. A part lists its
 * replays' stamps, so it is never stale, and it can be deleted at any time.
 */
final class TableCache {
  /** The most that one thread takes on at a time. */
  private static final int GROUP_TICKS = 80_000;

  private static final int GROUP_REPLAYS = 2000;

  /** A part ends with the replay that takes it past this, which bounds what waits in memory. */
  private static final long PART_VALUES = 8_000_000;

  private static final String PARQUET = ".parquet";
  private static final String STAMPS = ".txt";

  private final ReplayTable table;
  private final ReplayCatalog catalog;
  private final Path folder;
  private final String key;
  private final Consumer<String> warnings;
  private final Map<String, Path> partByStamp = new ConcurrentHashMap<>();

  /** The context is whatever else the rows depend on. */
  TableCache(
      ReplayTable table,
      ReplayCatalog catalog,
      Path cache,
      String context,
      Consumer<String> warnings) {
    this.table = table;
    this.catalog = catalog;
    this.warnings = warnings;
    folder = cache.resolve(Sha256.of(table.name()).substring(0, 16));
    key = Sha256.of(context + table.columns().types());
  }

  /** Parts that hold these replays, and perhaps others. It builds those that are lacking. */
  List<Path> partsOf(List<ReplayCatalog.Entry> wanted, Database database, Progress progress)
      throws IOException {
    if (partByStamp.isEmpty()) {
      load();
    }
    List<List<ReplayCatalog.Entry>> groups =
        groupsOf(wanted.stream().filter(entry -> !partByStamp.containsKey(entry.stamp())).toList());
    ForkJoinPool writers = new ForkJoinPool(Database.THREADS);
    try (Stage stage =
        progress.start(
            "Making the table " + table.name(),
            groups.stream().mapToInt(List::size).sum(),
            "replays")) {
      groups.stream()
          .map(group -> writers.submit(() -> build(group, database, stage)))
          .toList()
          .forEach(ForkJoinTask::join);
    } finally {
      writers.shutdownNow();
      writers.awaitQuiescence(1, TimeUnit.MINUTES);
    }
    return wanted.stream()
        .map(entry -> requireNonNull(partByStamp.get(entry.stamp())))
        .distinct()
        .toList();
  }

  /** Deletes each part that has a replay which is gone, changed, or in another part too. */
  private void load() throws IOException {
    Set<String> unclaimed =
        catalog.entries().stream()
            .map(ReplayCatalog.Entry::stamp)
            .collect(Collectors.toCollection(HashSet::new));
    try (DirectoryStream<Path> lists =
        Files.newDirectoryStream(Files.createDirectories(folder), "*" + STAMPS)) {
      for (Path list : lists) {
        Path part = list.resolveSibling(list.getFileName().toString().replace(STAMPS, PARQUET));
        List<String> lines = Files.readAllLines(list);
        List<String> stamps = lines.stream().skip(1).toList();
        if (lines.indexOf(key) == 0 && unclaimed.containsAll(stamps) && Files.exists(part)) {
          stamps.forEach(unclaimed::remove);
          stamps.forEach(stamp -> partByStamp.put(stamp, part));
        } else {
          Files.deleteIfExists(list);
          Files.deleteIfExists(part);
        }
      }
    }
  }

  private List<List<ReplayCatalog.Entry>> groupsOf(List<ReplayCatalog.Entry> entries) {
    List<List<ReplayCatalog.Entry>> groups = new ArrayList<>();
    List<ReplayCatalog.Entry> group = new ArrayList<>();
    long ticks = 0;
    for (ReplayCatalog.Entry entry : entries) {
      if (groups.isEmpty() || group.size() == GROUP_REPLAYS || ticks >= GROUP_TICKS) {
        group = new ArrayList<>();
        groups.add(group);
        ticks = 0;
      }
      group.add(entry);
      ticks += table.small() ? 0 : entry.ticks();
    }
    return groups;
  }

  private void build(List<ReplayCatalog.Entry> group, Database database, Stage stage) {

    for (Iterator<ReplayCatalog.Entry> rest = group.iterator(); rest.hasNext(); ) {
      try (StagedRows rows = database.stage(table.allColumns(), Set.of(NoteTables.FREE_TEXT))) {
        List<ReplayCatalog.Entry> read = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        while (rest.hasNext() && rows.values() < PART_VALUES) {
          ReplayCatalog.Entry entry = rest.next();
          read.add(entry);
          String name = catalog.nameOf(entry.file());
          try {
            table.source().read(entry, row -> rows.add(name, row));
          } catch (InputException e) {
            warnings.accept("left out of " + table.name() + ": " + e.getMessage());
            unreadable.add(name);
          }
          stage.step();
        }
        write(rows, read, unreadable);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void write(StagedRows rows, List<ReplayCatalog.Entry> read, List<String> unreadable)
      throws IOException {
    // No stamp is like that last line, so the next run tries again, and warns again.
    String text =
        read.stream()
            .map(ReplayCatalog.Entry::stamp)
            .collect(joining("\n", key + "\n", unreadable.isEmpty() ? "" : "\nincomplete"));
    Path part = folder.resolve(Sha256.of(text) + PARQUET);
    rows.writeParquet(
        unreadable.isEmpty() ? "true" : "replay NOT IN " + Database.list(unreadable), part);
    OutputFile.write(folder.resolve(Sha256.of(text) + STAMPS), text.getBytes(UTF_8));
    read.forEach(entry -> partByStamp.put(entry.stamp(), part));
  }
}
