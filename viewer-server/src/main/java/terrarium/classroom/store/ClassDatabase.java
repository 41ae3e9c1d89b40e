package terrarium.classroom.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.mapper.RowMappers;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.files.ScratchFolder;
import tools.jackson.databind.json.JsonMapper;

/** One connection to {@code class.db}, which threads take in turn. A commit is on the disk. */
public final class ClassDatabase implements AutoCloseable {
  static final JsonMapper JSON = new JsonMapper();

  private static final int VERSION = 2;
  private static final String LIBRARY_FOLDER = "org.sqlite.tmpdir";
  private static final int BUSY_MILLIS = 10_000;

  private final Handle handle;

  /** Opens or makes the file, and brings its schema up to date. */
  public ClassDatabase(Path file) {
    try {
      // There, what a killed server leaves of SQLite's library is removed.
      if (System.getProperty(LIBRARY_FOLDER) == null) {
        System.setProperty(LIBRARY_FOLDER, ScratchFolder.create().path().toString());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    SQLiteConfig config = new SQLiteConfig();
    config.enforceForeignKeys(true);
    config.setBusyTimeout(BUSY_MILLIS);
    // A commit is the removal of the journal, which FULL does not sync.
    config.setPragma(SQLiteConfig.Pragma.SYNCHRONOUS, "EXTRA");
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    try {
      handle = Jdbi.create(source).open();
      migrate(file);
    } catch (JdbiException e) {
      throw new InputException(
          file
              + ": it cannot be opened ("
              + Objects.requireNonNullElse(e.getCause(), e).getMessage()
              + "); check its permissions, or restore it from a copy",
          e);
    }
  }

  private void migrate(Path file) {
    int stored = (int) number("PRAGMA user_version");
    if (stored > VERSION) {
      handle.close();
      throw new InputException(file + ": it is from a newer Terrarium; upgrade to open it");
    }
    for (int version = stored + 1; version <= VERSION; version++) {
      String script =
          TextFile.resource(ClassDatabase.class, "schema-" + version + ".sql").text()
              + "PRAGMA user_version = "
              + version
              + ";";
      inOneStep(() -> handle.createScript(script).executeAsSeparateStatements());
    }
  }

  /** Makes all of some changes or none, while no other thread reads or writes. */
  public synchronized void inOneStep(Runnable changes) {
    handle.useTransaction(unused -> changes.run());
  }

  /** The same, with a result. */
  public synchronized <T> T resultOfOneStep(Supplier<T> changes) {
    return handle.inTransaction(unused -> changes.get());
  }

  /** Rows as records, whose components are named after the columns. */
  synchronized <T extends Record> List<T> rows(
      Class<T> type, String sql, @Nullable Object... values) {
    if (handle.getConfig(RowMappers.class).findFor(type).isEmpty()) {
      handle.registerRowMapper(ConstructorMapper.factory(type));
    }
    return handle.select(sql, values).mapTo(type).list();
  }

  synchronized List<String> texts(String sql, @Nullable Object... values) {
    return handle.select(sql, values).mapTo(String.class).list();
  }

  synchronized long number(String sql, @Nullable Object... values) {
    return handle.select(sql, values).mapTo(long.class).one();
  }

  synchronized void change(String sql, @Nullable Object... values) {
    handle.execute(sql, values);
  }

  /** The game that the class was made for. */
  public String game() {
    return texts("SELECT game FROM class").get(0);
  }

  /** All that a group's hand-ins and replays take. */
  public long diskBytesOf(String owner) {
    return number(
        """
        SELECT total(disk_bytes) FROM (
          SELECT owner, disk_bytes FROM handins
          UNION ALL SELECT owner, disk_bytes FROM practice
          UNION ALL SELECT owner, disk_bytes FROM shares)
        WHERE owner = ?""",
        owner);
  }

  @Override
  public synchronized void close() {
    handle.close();
  }
}
