package terrarium.analysis.sql;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import terrarium.game.Games;
import terrarium.replay.OutputFile;

/** The tables of a folder of replays, to query or to write out. */
public final class FolderTables {
  private final TableCache cache;

  public FolderTables(Path folder, Games games, Consumer<String> warnings) {
    cache = new TableCache(folder, games, warnings);
  }

  public void query(String sql, Consumer<Rows> reader) throws IOException {
    try (Database database = new Database()) {
      for (String table : Tables.NAMES) {
        // Events take a reading of every tick, so a table is made only if it may be wanted.
        if (sql.matches("(?is).*(" + table + "|tables|information_schema).*")) {
          cache.attach(database, table);
        }
      }
      database.query(sql, reader);
    }
  }

  /** Writes a file for each table into a folder. */
  public void writeParquet(Path target) throws IOException {
    try (Database database = new Database()) {
      for (String table : Tables.NAMES) {
        cache.attach(database, table);
        database.writeParquet(table, target.resolve(table + ".parquet"));
      }
    }
  }

  /** Writes a file for each table into a folder. */
  public void writeCsv(Path target) throws IOException {
    try (Database database = new Database()) {
      for (String table : Tables.NAMES) {
        cache.attach(database, table);
        try (OutputFile file = new OutputFile(target.resolve(table + ".csv"))) {
          database.query("FROM " + table, rows -> rows.writeCsv(file.stream()));
          file.commit();
        }
      }
    }
  }
}
