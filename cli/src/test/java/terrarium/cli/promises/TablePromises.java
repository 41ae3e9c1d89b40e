package terrarium.cli.promises;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import terrarium.cli.Run;
import tools.jackson.databind.JsonNode;

/** The columns of the SQL tables, and of the exports that are tables. */
final class TablePromises {
  private TablePromises() {}

  static void describe(Promises promises, Path folder) throws IOException {
    Path replays = folder.resolve("replays");
    for (String game : FrozenFiles.GAMES) {
      Path replay = FrozenFiles.copy(FrozenFiles.replayOf(game), replays);
      String csv = Run.of("export %s --format csv --every 10000", replay).succeeded().out();
      offerHeading(promises, "export --format csv, of " + game, csv);
    }
    for (String table :
        List.of("matches", "seats", "events", "notes", "faults", "actions", "series", "person")) {
      for (JsonNode column :
          Run.of("query %s %s --format json", replays, "DESCRIBE " + table).json()) {
        promises.offer(
            "table " + table,
            column.get("column_name").asString() + " " + column.get("column_type").asString());
      }
    }
    String sql = "SELECT name, score, score / 3 AS third, score > 0 AS scored FROM seats";
    promises.offerKeys(
        "query --format json", Run.of("query %s %s --format json", replays, sql).json());
    offerHeading(
        promises,
        "query --format csv",
        Run.of("query %s %s --format csv", replays, sql).succeeded().out());
    for (String format : List.of("csv", "parquet")) {
      Path tables = folder.resolve(format);
      Run.of("export %s --format %s -o %s", replays, format, tables).succeeded();
      FrozenFiles.namesIn(tables)
          .forEach(name -> promises.offer("export DIR --format " + format, "writes " + name));
    }
  }

  private static void offerHeading(Promises promises, String subject, String csv) {
    for (String column : csv.lines().findFirst().orElseThrow().split(",", -1)) {
      promises.offer(subject, "column " + column);
    }
  }
}
