package terrarium.analysis.sql;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.jspecify.annotations.Nullable;

/**
 * Rows on their way into a Parquet file. They wait in DuckDB, which spills them to disk if need be.
 */
final class StagedRows implements AutoCloseable {
  private enum Type {
    BIGINT,
    DOUBLE,
    BOOLEAN,
    VARCHAR,
    /** A label, held as its number, which DuckDB takes in much faster than text. */
    INTEGER
  }

  private final Database database;
  private final DuckDBAppender appender;
  private final List<String> names;
  private final Type[] types;
  private final List<Map<String, Integer>> labels = new ArrayList<>();
  private long values;

  /** It takes over the database, which must be a connection of its own. */
  StagedRows(Database database, Map<String, String> columns, Set<String> freeText)
      throws IOException, SQLException {
    this.database = database;
    names = columns.keySet().stream().map(Database::identifier).toList();
    types =
        columns.entrySet().stream()
            .map(
                column ->
                    column.getValue().equals(Rows.TEXT) && !freeText.contains(column.getKey())
                        ? Type.INTEGER
                        : Type.valueOf(column.getValue()))
            .toArray(Type[]::new);
    names.forEach(name -> labels.add(new LinkedHashMap<>()));
    database.execute(
        IntStream.range(0, types.length)
            .mapToObj(column -> names.get(column) + " " + types[column])
            .collect(joining(", ", "BEGIN; CREATE TEMP TABLE staged (", ")")));
    appender = database.connection().createAppender("temp", "main", "staged");
  }

  void add(List<@Nullable Object> row) {
    add(null, row);
  }

  /** Adds a row, after a first value if there is one. */
  void add(@Nullable String first, List<@Nullable Object> rest) {
    try {
      appender.beginRow();
      int offset = types.length - rest.size();
      if (first != null) {
        append(0, first);
      }
      for (int column = 0; column < rest.size(); column++) {
        append(offset + column, rest.get(column));
      }
      appender.endRow();
      values += types.length;
    } catch (SQLException e) {
      throw new UncheckedIOException(DatabaseErrors.asIo(e));
    }
  }

  long values() {
    return values;
  }

  private void append(int column, @Nullable Object value) throws SQLException {
    if (value == null) {
      appender.appendNull();
      return;
    }
    switch (types[column]) {
      case BIGINT ->
          appender.append(
              value instanceof Number number
                  ? number.longValue()
                  : Long.parseLong(value.toString()));
      case DOUBLE ->
          appender.append(
              value instanceof Number number
                  ? number.doubleValue()
                  : Double.parseDouble(value.toString()));
      case BOOLEAN ->
          appender.append(
              value instanceof Boolean flag
                  ? flag.booleanValue()
                  : Boolean.parseBoolean(value.toString()));
      case VARCHAR -> appender.append(value.toString());
      case INTEGER -> appender.append(numberOf(value.toString(), labels.get(column)));
    }
  }

  private static int numberOf(String label, Map<String, Integer> known) {
    Integer number = known.get(label);
    if (number == null) {
      number = known.size() + 1;
      known.put(label, number);
    }
    return number;
  }

  /** Writes the rows that pass a condition. */
  void writeParquet(String condition, Path target) throws IOException {
    database.writeParquet("FROM (" + finished() + ") WHERE " + condition, target);
  }

  /** Adds the rows to a table that every connection sees. */
  void insertInto(String table) throws IOException {
    database.execute("INSERT INTO " + table + " " + finished() + "; COMMIT");
  }

  /** Ends the adding, and returns the SELECT that gives the rows. */
  private String finished() throws IOException {
    try {
      appender.close();
    } catch (SQLException e) {
      throw DatabaseErrors.asIo(e);
    }
    return IntStream.range(0, types.length)
        .mapToObj(this::valueOf)
        .collect(joining(", ", "SELECT ", " FROM staged"));
  }

  private String valueOf(int column) {
    String name = names.get(column);
    return types[column] == Type.INTEGER
        ? Database.list(labels.get(column).keySet()) + "[" + name + "] AS " + name
        : name;
  }

  @Override
  public void close() throws IOException {
    database.close();
  }
}
