package terrarium.cli.tournaments;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.sql.FolderTables;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;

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
    new FolderTables(folder, context.games(), terminal::warn)
        .query(
            sql,
            rows -> {
              switch (format) {
                case TABLE -> terminal.print(rows.table(), "");
                case CSV -> rows.writeCsv(terminal.out());
                case JSON -> rows.writeJson(terminal.out());
              }
            });
    return Status.OK;
  }
}
