package terrarium.analysis.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Sha256;
import terrarium.progress.Progress;
import terrarium.progress.Stage;
import terrarium.replay.Header;
import terrarium.replay.Overview;

/**
 * Runs users' checks over the tables of {@code query}. Those are built in memory, with no cache, so
 * that the database can be shut off from every file.
 */
public final class Checks implements AutoCloseable {
  private final Games games;
  private final Map<SqlCheck, Set<String>> tablesRead = new LinkedHashMap<>();
  private final Map<List<Object>, Header> headers = new LinkedHashMap<>();
  private final Map<Path, Map<String, String>> versions = new HashMap<>();
  private final @Nullable Database database;
  private List<ReplayTable> tables = List.of();

  /**
   * Reads and parses the checks in these files and folders. With none, it costs nothing.
   *
   * @throws InputException if one is no SELECT
   */
  public Checks(List<Path> paths, Games games) throws IOException {
    this.games = games;
    List<SqlCheck> checks = SqlCheck.allIn(paths);
    database = checks.isEmpty() ? null : new Database();
    try {
      for (SqlCheck check : checks) {
        tablesRead.put(check, check.tables(database()));
      }
    } catch (SQLException e) {
      close();
      throw DatabaseErrors.asIo(e);
    } catch (InputException e) {
      close();
      throw e;
    }
    if (database != null) {
      database.shutOff();
    }
  }

  public boolean isEmpty() {
    return database == null;
  }

  public List<Path> files() {
    return tablesRead.keySet().stream().map(check -> Path.of(check.file().name())).toList();
  }

  /** For a command that has one match at a time, and so leaves some checks out. */
  public List<String> warningsForOneMatch() {
    return checks(true).stream()
        .map(
            check ->
                "the check " + check.name() + " is about all matches, so only 'verify' runs it")
        .toList();
  }

  /**
   * Makes the tables that replays with these headers have between them.
   *
   * @throws InputException if a check names a table or column that none of them has
   */
  public void prepareFor(List<Header> more) throws IOException {
    int known = headers.size();
    more.forEach(header -> headers.putIfAbsent(ReplayCatalog.shapeOf(header), header));
    if (isEmpty() || headers.size() == known) {
      return;
    }
    tables = ReplayTable.allOf(List.copyOf(headers.values()), games);
    for (ReplayTable table : tables) {
      create(table);
    }
    for (SqlCheck check : tablesRead.keySet()) {
      try (Statement statement = database().connection().createStatement()) {
        statement.execute(
            "CREATE OR REPLACE TEMP VIEW " + viewOf(check) + " AS " + check.file().text());
      } catch (SQLException e) {
        throw mistakeIn(check, e);
      }
    }
  }

  /** The same for stored files. One that cannot be read is left out. */
  public void prepareForFiles(List<Path> files) throws IOException {
    Map<List<Object>, Header> shapes = new LinkedHashMap<>();
    for (Path file : isEmpty() ? List.<Path>of() : files) {
      try {
        Header header = Overview.read(file).header();
        shapes.putIfAbsent(ReplayCatalog.shapeOf(header), header);
      } catch (InputException ignored) {
        // Whoever opens it reports that.
      }
    }
    prepareFor(List.copyOf(shapes.values()));
  }

  /** Runs the checks that are about one match. */
  public List<CheckResult> on(Path file) throws IOException {
    if (!isEmpty()) {
      prepareFor(List.of(Overview.read(file).header()));
    }
    return run(checks(false), List.of(file));
  }

  /** What the checks that are about one match find, with at most so many rows of each. */
  public List<Violations> violationsIn(Path file, int most) throws IOException {
    prepareFor(List.of(Overview.read(file).header()));
    return find(checks(false), List.of(file), most);
  }

  /** Each check's result over files that have been prepared for, which may be of tournaments. */
  public List<CheckResult> onStored(List<Path> files, Progress progress) throws IOException {
    if (isEmpty() || files.isEmpty()) {
      return List.of();
    }
    versions.putAll(ReplayCatalog.versionsIn(files));
    Map<String, CheckResult> totals = new LinkedHashMap<>();
    try (Stage stage = progress.start("Checking", files.size(), "replays")) {
      for (Path file : files) {
        run(checks(false), List.of(file))
            .forEach(result -> totals.merge(result.name(), result, CheckResult::plus));
        stage.step();
      }
      return Stream.concat(totals.values().stream(), run(checks(true), files).stream()).toList();
    }
  }

  private List<SqlCheck> checks(boolean spanningMatches) {
    return tablesRead.keySet().stream()
        .filter(check -> check.spansMatches() == spanningMatches)
        .toList();
  }

  private List<CheckResult> run(List<SqlCheck> checks, List<Path> files) throws IOException {
    return find(checks, files, 1).stream().map(found -> resultOf(found, files)).toList();
  }

  private List<Violations> find(List<SqlCheck> checks, List<Path> files, int most)
      throws IOException {
    for (ReplayTable table : tables) {
      String name = table.name().toLowerCase(Locale.ROOT);
      if (checks.stream().anyMatch(check -> requireNonNull(tablesRead.get(check)).contains(name))) {
        create(table);
        for (Path file : files) {
          fill(table, file);
        }
      }
    }
    List<Violations> results = new ArrayList<>();
    for (SqlCheck check : checks) {
      try {
        results.add(violationsOf(check, most));
      } catch (SQLException e) {
        throw mistakeIn(check, e);
      }
    }
    return results;
  }

  private void create(ReplayTable table) throws IOException {
    database()
        .execute(
            table.allColumns().entrySet().stream()
                .map(column -> Database.identifier(column.getKey()) + " " + column.getValue())
                .collect(joining(", ", "CREATE OR REPLACE TABLE " + nameOf(table) + " (", ")")));
  }

  private void fill(ReplayTable table, Path file) throws IOException {
    try (StagedRows rows = database().stage(table.allColumns(), Set.of(NoteTables.FREE_TEXT))) {
      String name = file.toString();
      table
          .source()
          .read(
              new ReplayCatalog.Entry(
                  file, "", List.of(), 0, versions.getOrDefault(file, Map.of())),
              row -> rows.add(name, row));
      rows.insertInto(nameOf(table));
    }
  }

  /** The rows are put in order, since a query's own may differ from run to run. */
  private Violations violationsOf(SqlCheck check, int most) throws SQLException {
    String view = viewOf(check);
    String order =
        database().texts("DESCRIBE " + view).stream()
            .filter("tick"::equalsIgnoreCase)
            .map(tick -> "tick, ")
            .collect(joining());
    List<Map<String, @Nullable Object>> earliest = new ArrayList<>();
    AtomicLong count = new AtomicLong();
    try (Statement statement = database().connection().createStatement();
        ResultSet found =
            statement.executeQuery(
                "SELECT count(*) OVER () AS \"#\", * FROM %s ORDER BY %s COLUMNS(*) LIMIT %s"
                    .formatted(view, order, most))) {
      ResultRows.read(
          found,
          rows -> {
            List<String> names = List.copyOf(rows.columns().keySet());
            rows.source()
                .accept(
                    row -> {
                      count.set(((Number) requireNonNull(row.get(0))).longValue());
                      earliest.add(cellsOf(names, row));
                    });
          });
    }
    return new Violations(check.name(), count.get(), earliest);
  }

  private static Map<String, @Nullable Object> cellsOf(
      List<String> names, List<@Nullable Object> row) {
    Map<String, @Nullable Object> cells = new LinkedHashMap<>();
    for (int column = 1; column < row.size(); column++) {
      cells.put(names.get(column).toLowerCase(Locale.ROOT), row.get(column));
    }
    return cells;
  }

  private static CheckResult resultOf(Violations found, List<Path> files) {
    if (found.count() == 0) {
      return new CheckResult(found.check(), 0, 0, Map.of(), null);
    }
    Map<String, @Nullable Object> cells = new LinkedHashMap<>(found.earliest().get(0));
    Object named = cells.remove("replay");
    Path replay =
        files.stream()
            .filter(file -> files.size() == 1 || file.toString().equals(named))
            .findFirst()
            .orElse(null);
    return new CheckResult(found.check(), found.count(), 1, cells, replay);
  }

  private InputException mistakeIn(SqlCheck check, SQLException failure) {
    return check.mistakeIn(failure, tables.stream().map(ReplayTable::name).toList());
  }

  private static String nameOf(ReplayTable table) {
    return "memory.main." + Database.identifier(table.name());
  }

  private static String viewOf(SqlCheck check) {
    return "check_" + Sha256.of(check.name());
  }

  private Database database() {
    return requireNonNull(database);
  }

  @Override
  public void close() throws IOException {
    if (database != null) {
      database.close();
    }
  }
}
