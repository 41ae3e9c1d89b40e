package terrarium.analysis.sql;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;

/** An embedded DuckDB, which spills to a temporary folder of its own and installs nothing. */
public final class Database implements AutoCloseable {
  private final Path scratch = Files.createTempDirectory("terrarium-");
  private final DuckDBConnection connection;

  public Database() throws IOException {
    Properties settings = new Properties();
    settings.putAll(
        Map.of(
            "autoinstall_known_extensions",
            "false",
            "temp_directory",
            scratch.toString(),
            "memory_limit",
            "2GB",
            "jdbc_stream_results",
            "true"));
    try {
      connection =
          new org.duckdb.DuckDBDriver()
              .connect("jdbc:duckdb:", settings)
              .unwrap(DuckDBConnection.class);
    } catch (SQLException | LinkageError e) {
      throw new InputException("DuckDB cannot start on this machine: " + e.getMessage(), e);
    }
  }

  static String literal(Object text) {
    return "'" + text.toString().replace("'", "''") + "'";
  }

  void execute(String sql) throws IOException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  public void writeParquet(Rows rows, Path target) throws IOException {
    List<String> types = List.copyOf(rows.columns().values());
    execute(
        rows.columns().entrySet().stream()
            .map(column -> '"' + column.getKey().replace("\"", "\"\"") + "\" " + column.getValue())
            .collect(joining(", ", "CREATE OR REPLACE TABLE staged (", ")")));
    try (DuckDBAppender appender = connection.createAppender("main", "staged")) {
      rows.source().accept(row -> append(appender, types, row));
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    }
    writeParquet("staged", target);
    execute("DROP TABLE staged");
  }

  public void writeParquet(String table, Path target) throws IOException {
    try (OutputFile file = new OutputFile(target)) {
      execute(
          "COPY "
              + table
              + " TO "
              + literal(file.temporary().toAbsolutePath())
              + " (FORMAT parquet, COMPRESSION zstd, USE_TMP_FILE false)");
      file.commit();
    }
  }

  private static void append(
      DuckDBAppender appender, List<String> types, List<@Nullable Object> row) {
    try {
      appender.beginRow();
      for (int column = 0; column < types.size(); column++) {
        Object value = row.get(column);
        switch (value == null ? "" : types.get(column)) {
          case "" -> appender.appendNull();
          case Rows.INTEGER ->
              appender.append(
                  value instanceof Number number
                      ? number.longValue()
                      : Long.parseLong(String.valueOf(value)));
          case Rows.DECIMAL ->
              appender.append(
                  value instanceof Number number
                      ? number.doubleValue()
                      : Double.parseDouble(String.valueOf(value)));
          case Rows.FLAG -> appender.append(Boolean.parseBoolean(String.valueOf(value)));
          default -> appender.append(String.valueOf(value));
        }
      }
      appender.endRow();
    } catch (SQLException e) {
      throw new UncheckedIOException(new IOException(e.getMessage(), e));
    }
  }

  /** Runs a user's SQL, and hands its result to a reader. */
  public void query(String sql, Consumer<Rows> reader) {
    try (Statement statement = connection.createStatement()) {
      if (statement.execute(sql)) {
        ResultSet result = statement.getResultSet();
        Map<String, String> columns = new LinkedHashMap<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
          String name = result.getMetaData().getColumnLabel(column);
          columns.put(
              columns.containsKey(name) ? name + "_" + column : name,
              result.getMetaData().getColumnTypeName(column));
        }
        reader.accept(new Rows(columns, sink -> drain(result, columns.size(), sink)));
      }
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private static void drain(ResultSet result, int width, Consumer<List<@Nullable Object>> sink) {
    try {
      while (result.next()) {
        List<@Nullable Object> row = new ArrayList<>();
        for (int column = 1; column <= width; column++) {
          Object value = result.getObject(column);
          row.add(
              value instanceof BigInteger huge
                  ? new BigDecimal(huge)
                  : value instanceof Float single
                      ? Double.valueOf(single.toString())
                      : value == null || value instanceof Number || value instanceof Boolean
                          ? value
                          : value.toString());
        }
        sink.accept(row);
      }
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  private static InputException failure(SQLException e) {
    String reason =
        String.valueOf(e.getMessage())
            .replaceFirst("(?s)^.*pending query result\\s+Error: ", "")
            .lines()
            .takeWhile(line -> !line.isBlank())
            .collect(joining(" "));
    return new InputException(
        reason + " (the tables are " + String.join(", ", Tables.NAMES) + "; try 'DESCRIBE seats')",
        e);
  }

  @Override
  public void close() throws IOException {
    try {
      connection.close();
      Files.deleteIfExists(scratch);
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
