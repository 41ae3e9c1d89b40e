package terrarium.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.Database;
import terrarium.analysis.TableCache;
import terrarium.analysis.Tables;

/** {@code query DIR SQL}. */
@Command(description = "Run SQL over the tables matches, seats and events of a folder of replays")
final class QueryCommand implements Callable<Integer> {
  enum Format {
    TABLE,
    CSV,
    JSON
  }

  private final Context context;

  @Parameters(
      index = "0",
      paramLabel = "DIR",
      description = "A tournament, or any folder of replays")
  Path folder = Path.of("");

  @Parameters(index = "1", paramLabel = "SQL", description = "In DuckDB's dialect")
  String sql = "";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default), csv or json")
  Format format = Format.TABLE;

  QueryCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Terminal terminal = context.terminal();
    TableCache cache = new TableCache(folder, context.games(), terminal::warn);
    try (Database database = new Database()) {
      for (String table : Tables.NAMES) {
        // Events take a reading of every tick, so a table is made only if it may be wanted.
        if (sql.matches("(?is).*(" + table + "|tables|information_schema).*")) {
          cache.attach(database, table);
        }
      }
      database.query(
          sql,
          rows -> {
            switch (format) {
              case TABLE -> terminal.print(rows.table(), "");
              case CSV -> rows.writeCsv(terminal.out());
              case JSON -> rows.writeJson(terminal.out());
            }
          });
    }
    return Status.OK;
  }
}
