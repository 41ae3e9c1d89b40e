package terrarium.analysis.sql;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.host.files.Locations;
import terrarium.replay.OutputFile;
import terrarium.tournament.run.TournamentFolder;

/**
 * Keeps a folder's tables as Parquet, a batch of replays at a time. A batch is named after the
 * sizes and dates of its files, so the cache is never stale, and can be deleted at any time.
 */
public final class TableCache {
  /** Goes up whenever a table's columns change. */
  private static final int VERSION = 2;

  private static final int BATCHES = 64;
  private static final int BATCH_FILES = 200;

  private final Path folder;
  private final Path cache;
  private final Games games;
  private final Consumer<String> warnings;
  private final Collection<List<Path>> batches;

  /** Of a tournament's folder, it takes only the matches of the plan. */
  public TableCache(Path path, Games games, Consumer<String> warnings) {
    List<Path> files = new TournamentFolder(path).replays(warnings);
    if (files.isEmpty()) {
      throw new InputException(path + ": none of its plan's matches has been played");
    }
    folder = Files.isDirectory(path) ? path : path.resolveSibling("");
    cache =
        Locations.cacheFolder()
            .resolve("tables")
            .resolve(Sha256.of(path.toAbsolutePath().normalize().toString()));
    this.games = games;
    this.warnings = warnings;
    int count = Math.min(BATCHES, Integer.highestOneBit(files.size() / BATCH_FILES + 1));
    batches =
        files.stream()
            .collect(
                Collectors.groupingBy(
                    file -> Math.floorMod(file.getFileName().toString().hashCode(), count),
                    TreeMap::new,
                    Collectors.toList()))
            .values();
  }

  /** Makes a table known to a database. Its paths start with the folder as the user gave it. */
  public void attach(Database database, String table) throws IOException {
    Set<Path> parts = new LinkedHashSet<>();
    for (List<Path> batch : batches) {
      Path part = cache.resolve(table + "-" + keyOf(batch) + ".parquet");
      Path complaints = part.resolveSibling(part.getFileName() + ".incomplete");
      if (!Files.exists(part) || Files.deleteIfExists(complaints)) {
        List<String> problems = new ArrayList<>();
        database.writeParquet(new Tables(folder, batch, games, problems::add).named(table), part);
        problems.forEach(warnings);
        if (!problems.isEmpty()) {
          OutputFile.write(complaints, new byte[0]);
        }
      }
      parts.add(part);
    }
    evictOthers(table, parts);
    String prefix = folder.toString().isEmpty() ? "" : folder + File.separator;
    database.execute(
        "CREATE VIEW "
            + table
            + " AS SELECT * REPLACE ("
            + Database.literal(prefix)
            + " || replay AS replay) FROM read_parquet(["
            + parts.stream().map(Database::literal).collect(joining(", "))
            + "], union_by_name = true, hive_partitioning = false)");
  }

  private String keyOf(List<Path> batch) {
    return Sha256.of(
        VERSION
            + batch.stream()
                .map(Path::toFile)
                .map(
                    file ->
                        "\n"
                            + file.getAbsolutePath()
                            + " "
                            + file.length()
                            + " "
                            + file.lastModified())
                .collect(joining()));
  }

  private void evictOthers(String table, Set<Path> current) throws IOException {
    try (java.nio.file.DirectoryStream<Path> parts =
        Files.newDirectoryStream(cache, table + "-*.parquet")) {
      for (Path part : parts) {
        if (!current.contains(part)) {
          Files.deleteIfExists(part);
        }
      }
    }
  }
}
