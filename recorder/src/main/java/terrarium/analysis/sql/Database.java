package terrarium.analysis.sql;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBPreparedStatement;
import org.jspecify.annotations.Nullable;
import terrarium.export.Json;
import terrarium.game.InputException;
import terrarium.host.files.ScratchFolder;
import terrarium.replay.OutputFile;

/** An embedded DuckDB, which spills to a temporary folder of its own and installs nothing. */
public final class Database implements AutoCloseable {
  /** With the JVM's own, this keeps the process within a gigabyte. */
  private static final String USUAL_MEMORY = "450MB";

  /** For a second try, since a few operations, such as a median, cannot spill to disk. */
  private static final String MOST_MEMORY = "2GB";

  private static final long LOADING_MILLIS = 60_000;

  /** Each thread needs memory of its own. */
  static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());

  private final @Nullable ScratchFolder scratch;
  private final DuckDBConnection connection;
  private volatile @Nullable Statement running;
  private volatile boolean cancelled;

  public Database() throws IOException {
    scratch = ScratchFolder.create();
    Properties settings = new Properties();
    settings.put("autoinstall_known_extensions", "false");
    settings.put("temp_directory", scratch.path().toString());
    settings.put("memory_limit", USUAL_MEMORY);
    settings.put("threads", String.valueOf(THREADS));
    try {
      connection =
          new DuckDBDriver().connect("jdbc:duckdb:", settings).unwrap(DuckDBConnection.class);
      removeUnpackedLibraries();
    } catch (SQLException | LinkageError e) {
      scratch.close();
      ScratchFolder.requireUsable();
      throw new InputException(
          "SQL and Parquet need DuckDB, which has no library that loads on "
              + System.getProperty("os.name")
              + " "
              + System.getProperty("os.arch")
              + "; 'export --format csv' works without it",
          e);
    }
  }

  private Database(DuckDBConnection another) {
    scratch = null;
    connection = another;
  }

  /** Does the slow part of starting ahead of time. */
  static void loadLibrary() {
    try {
      new DuckDBDriver().connect("jdbc:duckdb:", new Properties()).close();
      removeUnpackedLibraries();
    } catch (SQLException | LinkageError ignored) {
      // The constructor reports it.
    }
  }

  /**
   * DuckDB leaves 69 MB in the temporary folder until the JVM ends, and for good if that is killed.
   * A library that has been loaded no longer needs its file.
   */
  private static void removeUnpackedLibraries() {
    long loadedBefore = System.currentTimeMillis() - LOADING_MILLIS;
    Path ownMaps = Path.of("/proc/self/maps");
    try (DirectoryStream<Path> libraries =
        Files.newDirectoryStream(
            Path.of(System.getProperty("java.io.tmpdir")), "libduckdb_java*.so")) {
      String loaded =
          Files.exists(ownMaps) ? Files.readString(ownMaps, StandardCharsets.ISO_8859_1) : "";
      for (Path library : libraries) {
        File file = library.toFile();
        if (loaded.contains(file.getName()) || file.lastModified() < loadedBefore) {
          file.delete();
        }
      }
    } catch (IOException ignored) {
      // They only take up room.
    }
  }

  /** From now on, no statement can read or write a file, load an extension or change a setting. */
  void shutOff() throws IOException {
    execute(
        "SET autoload_known_extensions = false; SET enable_external_access = false; SET lock_configuration = true");
  }

  void useOneThread() throws IOException {
    execute("SET threads = 1");
  }

  void useAllThreads() throws IOException {
    execute("SET threads = " + THREADS);
  }

  static String literal(Object text) {
    return "'" + text.toString().replace("'", "''") + "'";
  }

  /** A list of texts. As JSON, it holds nothing that SQL cannot, such as a zero byte. */
  static String list(Collection<?> texts) {
    return "from_json(" + literal(Json.text(List.copyOf(texts))) + ", '[\"VARCHAR\"]')";
  }

  static String identifier(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  DuckDBConnection connection() {
    return connection;
  }

  void execute(String sql) throws IOException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    } catch (SQLException e) {
      throw DatabaseErrors.asIo(e);
    }
  }

  /** The first column of a result, as text. */
  List<String> texts(String sql) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(sql)) {
      List<String> texts = new ArrayList<>();
      while (result.next()) {
        texts.add(String.valueOf(result.getString(1)));
      }
      return texts;
    }
  }

  /**
   * Any thread may stage rows. Columns of text must have few values, unless they are named as free.
   */
  StagedRows stage(Map<String, String> columns, Set<String> freeText) throws IOException {
    try {
      return new StagedRows(new Database(connection.duplicate()), columns, freeText);
    } catch (SQLException e) {
      throw DatabaseErrors.asIo(e);
    }
  }

  public void writeParquet(Rows rows, Path target) throws IOException {
    try (StagedRows staged = stage(rows.columns(), Set.of())) {
      rows.source().accept(staged::add);
      staged.writeParquet("true", target);
    }
  }

  void writeParquet(String query, Path target) throws IOException {
    try (OutputFile file = new OutputFile(target)) {
      copyToParquet(query, file.handOver().toAbsolutePath(), target);
      file.commit();
    }
  }

  /** A failure to write the temporary file is told as the target's. */
  void copyToParquet(String query, Path temporary, Path target) throws IOException {
    try {
      execute(
          "COPY (%s) TO %s (FORMAT parquet, COMPRESSION zstd, USE_TMP_FILE false)"
              .formatted(query, literal(temporary)));
    } catch (FileSystemException e) {
      throw temporary.toString().equals(e.getFile())
          ? new FileSystemException(target.toString(), null, e.getReason())
          : e;
    }
  }

  /** Runs a user's SQL, and hands any result to a reader. A SELECT's may be of any size. */
  void query(String sql, boolean isSelect, Consumer<Rows> reader) throws IOException, SQLException {
    try (Statement statement = isSelect ? streamed(sql) : started(sql)) {
      ResultSet result = statement.getResultSet();
      if (result != null) {
        ResultRows.read(result, reader);
      }
    } finally {
      execute("SET jdbc_stream_results = false");
    }
  }

  /** Of the user's SQL; 0 if that is not known. Any thread may call it. */
  long percentDone() {
    Statement statement = running;
    try {
      return statement == null
          ? 0
          : (long)
              statement.unwrap(DuckDBPreparedStatement.class).getQueryProgress().getPercentage();
    } catch (SQLException ended) {
      return 0;
    }
  }

  /** Stops the user's SQL, now and from now on. Any thread may call it. */
  void cancel() {
    cancelled = true;
    Statement statement = running;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException ignored) {
      // It has ended already.
    }
  }

  private Statement streamed(String sql) throws IOException, SQLException {
    execute("SET jdbc_stream_results = true");
    try {
      return started(sql);
    } catch (SQLException unexplained) {
      // The driver hides the cause of an error that comes before a stream's first row.
      execute("SET jdbc_stream_results = false; SET memory_limit = " + literal(MOST_MEMORY));
      return started(sql);
    }
  }

  private Statement started(String sql) throws SQLException {
    if (cancelled) {
      throw new SQLException("the query was cancelled");
    }
    Statement statement = connection.createStatement();
    running = statement;
    try {
      statement.execute(sql);
      return statement;
    } catch (SQLException e) {
      statement.close();
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      connection.close();
      if (scratch != null) {
        scratch.close();
      }
    } catch (SQLException e) {
      throw DatabaseErrors.asIo(e);
    }
  }
}
