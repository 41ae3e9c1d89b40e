package terrarium.cli.tournaments;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.sql.FolderTables;
import terrarium.analysis.sql.Rows;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.game.InputException;

/** {@code query DIR [SQL]}. */
@Command(description = "Run SQL over a folder of replays, down to each entity at each tick")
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
      description = "A tournament, any folder of replays, or one replay")
  Path folder = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "SQL",
      description =
          "In DuckDB's dialect. Without it, statements that end in ; are read from standard input")
  @Nullable String sql;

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
    if (sql != null && !Files.exists(folder) && new File(sql).exists()) {
      throw new InputException("the folder comes first: query DIR SQL");
    }
    try (FolderTables tables =
        new FolderTables(
            folder, context.games(), context.terminal()::warn, context.terminal().progress())) {
      if (sql == null) {
        return answerEach(tables);
      }
      tables.query(sql, this::print);
      return Status.OK;
    }
  }

  /** A mistake does not end the session. It shows in the exit status. */
  private int answerEach(FolderTables tables) throws IOException {
    Terminal terminal = context.terminal();
    terminal.tell(
        "Tables: "
            + String.join(", ", tables.names())
            + ". End a statement with ; and leave with exit.");
    Statements statements =
        new Statements(
            new BufferedReader(new InputStreamReader(System.in, UTF_8)), System.console());
    int status = Status.OK;
    for (String next = statements.next(); next != null; next = statements.next()) {
      try {
        tables.query(next, this::print);
      } catch (InputException e) {
        terminal.error(String.valueOf(e.getMessage()));
        status = Status.BAD_INPUT;
      }
      terminal.out().flush();
    }
    return status;
  }

  private void print(Rows rows) {
    Terminal terminal = context.terminal();
    switch (format) {
      case TABLE -> {
        if (rows.writeLines(terminal::print) == 0) {
          terminal.tell("No rows.");
        }
      }
      case CSV -> rows.writeCsv(terminal.out());
      case JSON -> rows.writeJson(terminal.out());
    }
  }
}
