package terrarium.analysis.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.host.files.Cache;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.OutputFile;
import terrarium.replay.OutputFormat;
import terrarium.replay.OutputGuard;

/** The tables of a folder of replays, or of one replay, to query or to write out. */
public final class FolderTables implements AutoCloseable {
  private static final int FIRST_COLUMNS = 3;

  /** Goes up whenever the same replay would give other rows. */
  private static final int VERSION = 3;

  private final Database database;
  private final ReplayCatalog catalog;
  private final Progress progress;
  private final Map<String, ReplayTable> tables = new LinkedHashMap<>();
  private final Map<String, TableCache> caches = new HashMap<>();

  /** These stay whole, since a view or macro of the user's may read them unseen. */
  private final Set<String> whole = new HashSet<>();

  public FolderTables(Path path, Games games, Consumer<String> warnings, Progress progress)
      throws IOException {
    this.progress = progress;
    Path cache =
        Cache.ofThisUser()
            .entry("tables-" + VERSION, Sha256.of(path.toAbsolutePath().normalize().toString()));
    // Unpacking DuckDB's library takes as long as listing a thousand replays.
    new Thread(Database::loadLibrary).start();
    catalog = new ReplayCatalog(path, warnings, progress);
    String gameJars = games.jars().stream().map(Sha256::of).collect(joining());
    for (ReplayTable table : ReplayTable.allOf(catalog.headers(), games)) {
      String name = table.name().toLowerCase(Locale.ROOT);
      tables.put(name, table);
      caches.put(name, new TableCache(table, catalog, cache, gameJars, warnings));
    }
    database = new Database();
    database.execute("SET enable_progress_bar = true; SET enable_progress_bar_print = false");
    for (String name : tables.keySet()) {
      define(name, List.of());
    }
    database.execute(
        "CREATE SCHEMA internal; CREATE TABLE %s AS SELECT unnest(%s) AS replay"
            .formatted(
                ReplaySelection.REPLAYS,
                Database.list(catalog.entries().stream().map(ReplayCatalog.Entry::file).toList())));
  }

  public List<String> names() {
    return tables.values().stream().map(ReplayTable::name).toList();
  }

  /** Runs SQL, after building what it needs, and hands any result to a reader. */
  @SuppressWarnings("try") // The stage is only shown.
  public void query(String sql, Consumer<Rows> reader) throws IOException {
    Set<String> named = new HashSet<>(tables.keySet());
    named.removeIf(
        name ->
            !Pattern.compile("(?iU)(?<!\\w)" + Pattern.quote(name) + "(?!\\w)")
                .matcher(sql)
                .find());
    try {
      Optional<ParsedSql> select = ParsedSql.of(sql, database);
      for (String name : named) {
        if (select.isEmpty() || tableOf(name).small()) {
          buildWhole(name);
        }
      }
      named.removeAll(whole);
      if (select.isPresent() && !named.isEmpty()) {
        buildFor(select.get(), named);
      }
      try (Stage stage =
          progress.follow("Running the query", database::percentDone, 100, Stage.PERCENT)) {
        database.query(sql, select.isPresent(), reader);
      }
    } catch (SQLException e) {
      throw failure(e);
    } finally {
      named.removeAll(whole);
      for (String name : named) {
        define(name, List.of());
      }
      database.useAllThreads();
    }
  }

  /** Stops the query that is running, and any later one. Any thread may call it. */
  public void cancel() {
    database.cancel();
  }

  private void buildWhole(String name) throws IOException {
    if (!whole.contains(name)) {
      define(name, requireNonNull(caches.get(name)).partsOf(catalog.entries(), database, progress));
      whole.add(name);
    }
  }

  private void buildFor(ParsedSql select, Set<String> large) throws IOException, SQLException {
    Set<String> all =
        catalog.entries().stream().map(entry -> entry.file().toString()).collect(toSet());
    database.useOneThread();
    ReplaySelection selection = new ReplaySelection(select, large, all, database);
    database.useAllThreads();
    for (Map.Entry<String, Set<String>> need : selection.needs().entrySet()) {
      List<ReplayCatalog.Entry> wanted =
          catalog.entries().stream()
              .filter(entry -> need.getValue().contains(entry.file().toString()))
              .toList();
      String name = need.getKey();
      if (wanted.isEmpty()) {
        createView(name, columnsOf(name, "NULL") + " WHERE false");
      } else {
        define(name, requireNonNull(caches.get(name)).partsOf(wanted, database, progress));
      }
    }
    if (selection.restsOnRowOrder()) {
      database.useOneThread();
    }
  }

  /** With no parts, a table can be described, and reading it is an error rather than no rows. */
  private void define(String name, List<Path> parts) throws IOException {
    String error =
        "error(" + Database.literal("name the table " + name + " in the query itself") + ")";
    createView(
        name,
        parts.isEmpty()
            ? columnsOf(name, error) + " WHERE " + error
            : "SELECT * REPLACE (%s || replay AS replay) FROM read_parquet([%s], hive_partitioning = false)"
                .formatted(
                    Database.literal(catalog.prefix()),
                    parts.stream().map(Database::literal).collect(joining(", "))));
  }

  private String columnsOf(String name, String value) {
    return tableOf(name).allColumns().entrySet().stream()
        .map(
            column ->
                "CAST(%s AS %s) AS %s"
                    .formatted(value, column.getValue(), Database.identifier(column.getKey())))
        .collect(joining(", ", "SELECT ", ""));
  }

  private void createView(String name, String query) throws IOException {
    database.execute(
        "CREATE OR REPLACE VIEW memory.main."
            + Database.identifier(tableOf(name).name())
            + " AS "
            + query);
  }

  private ReplayTable tableOf(String name) {
    ReplayTable table = tables.get(name.toLowerCase(Locale.ROOT));
    if (table == null) {
      throw new InputException(
          "there is no table " + name + "; the tables are " + String.join(", ", names()));
    }
    return table;
  }

  private InputException failure(SQLException e) {
    return new InputException(
        DatabaseErrors.reason(e)
            + " (the tables are "
            + String.join(", ", names())
            + "; try 'DESCRIBE seats')",
        e);
  }

  /** Writes a file for each of some tables into a folder. */
  public void writeParquet(List<String> names, Path target, OutputGuard guard) throws IOException {
    for (ReplayTable table : names.stream().map(this::tableOf).distinct().toList()) {
      guard.writes(
          fileOf(table, target, ".parquet"),
          new OutputFormat(
              "an export of that table",
              file -> firstColumnsOf(file).equals(firstColumnsOf(table))));
    }
    for (ReplayTable table : names.stream().map(this::tableOf).toList()) {
      buildWhole(table.name().toLowerCase(Locale.ROOT));
      database.writeParquet(
          "FROM " + Database.identifier(table.name()), fileOf(table, target, ".parquet"));
    }
  }

  /** Writes a file for each of some tables into a folder. */
  public void writeCsv(List<String> names, Path target, OutputGuard guard) throws IOException {
    for (ReplayTable table : names.stream().map(this::tableOf).distinct().toList()) {
      guard.writes(
          fileOf(table, target, ".csv"),
          OutputFormat.startingWith(
              "an export of that table", String.join(",", firstColumnsOf(table))));
    }
    for (ReplayTable table : names.stream().map(this::tableOf).toList()) {
      try (OutputFile file = new OutputFile(fileOf(table, target, ".csv"))) {
        query("FROM " + Database.identifier(table.name()), rows -> rows.writeCsv(file.stream()));
        file.commit();
      }
    }
  }

  /** An earlier export is known by these. Later columns depend on the replays. */
  private static List<String> firstColumnsOf(ReplayTable table) {
    return table.allColumns().keySet().stream().limit(FIRST_COLUMNS).toList();
  }

  private List<String> firstColumnsOf(Path parquet) {
    try {
      return database
          .texts(
              "DESCRIBE FROM read_parquet(%s, hive_partitioning = false)"
                  .formatted(Database.literal(parquet)))
          .stream()
          .limit(FIRST_COLUMNS)
          .toList();
    } catch (SQLException notParquet) {
      return List.of();
    }
  }

  /** A kind's name comes from a replay, so it must not lead out of the folder. */
  private static Path fileOf(ReplayTable table, Path folder, String suffix) {
    return folder.resolve(URLEncoder.encode(table.name(), UTF_8) + suffix);
  }

  @Override
  public void close() throws IOException {
    database.close();
  }
}
