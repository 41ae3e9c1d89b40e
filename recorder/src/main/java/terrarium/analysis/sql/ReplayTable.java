package terrarium.analysis.sql;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.replay.Header;
import terrarium.rerun.DetailedPlayback;
import terrarium.world.Kind;
import terrarium.world.Schema;

/**
 * A table to which each replay gives rows.
 *
 * @param columns all but the first, {@code replay}
 * @param small whether it has a few rows for each replay, and so is always built whole
 */
record ReplayTable(String name, Columns columns, boolean small, Source source) {
  /** Hands over one replay's rows. It may use one list for all of them. */
  interface Source {
    void read(ReplayCatalog.Entry replay, Consumer<List<@Nullable Object>> sink);
  }

  /** Each column's name and SQL type, with {@code replay} first. */
  Map<String, String> allColumns() {
    Map<String, String> all = new LinkedHashMap<>(Map.of("replay", Rows.TEXT));
    all.putAll(columns.types());
    return all;
  }

  /** Every table of these replays. A kind with the name of another table gets an underscore. */
  static List<ReplayTable> allOf(List<Header> headers, Games games) {
    List<Schema> schemas =
        headers.stream()
            .flatMap(
                header ->
                    Stream.concat(
                        Stream.of(header.schema()),
                        DetailedPlayback.schemaOf(header, games).stream()))
            .toList();
    TickTables ticks = new TickTables(schemas, games);
    List<ReplayTable> tables =
        new ArrayList<>(
            List.of(
                SummaryTables.matches(headers, games),
                SummaryTables.seats(games),
                ticks.events(),
                NoteTables.notes(),
                NoteTables.faults(),
                ticks.ofKind("actions", Schema.ACTION),
                ticks.series()));
    schemas.stream()
        .flatMap(schema -> schema.kinds().stream().skip(2))
        .map(Kind::name)
        .distinct()
        .forEach(
            kind ->
                tables.add(
                    ticks.ofKind(
                        Columns.freeName(kind, tables.stream().map(ReplayTable::name).toList()),
                        kind)));
    return tables;
  }
}
