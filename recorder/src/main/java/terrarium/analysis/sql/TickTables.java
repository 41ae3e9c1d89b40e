package terrarium.analysis.sql;

import static terrarium.analysis.sql.Rows.DECIMAL;
import static terrarium.analysis.sql.Rows.INTEGER;
import static terrarium.analysis.sql.Rows.TEXT;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.codec.ChartSampler;
import terrarium.rerun.DetailedPlayback;
import terrarium.rerun.Rerun;
import terrarium.world.Event;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Series;
import terrarium.world.World;

/** The tables that take a reading of every tick, which for a thin replay is a re-run. */
record TickTables(List<Schema> schemas, Games games) {
  ReplayTable events() {
    Columns columns = new Columns().with(INTEGER, "tick").with(TEXT, "kind");
    schemas.forEach(schema -> schema.events().forEach(kind -> kind.fields().forEach(columns::add)));
    return table(
        "events",
        columns,
        Rerun::playback,
        schema -> true,
        (world, sink) ->
            () -> {
              for (Event event : world.events()) {
                List<@Nullable Object> row = columns.row(world.tick(), event.kind().name());
                for (Field field : event.kind().fields()) {
                  columns.set(row, field.name(), event.value(field));
                }
                sink.accept(row);
              }
            });
  }

  ReplayTable ofKind(String name, String kind) {
    Columns columns = new Columns().with(INTEGER, "tick", "id");
    schemas.forEach(
        schema -> kindIn(schema, kind).ifPresent(own -> own.fields().forEach(columns::add)));
    return table(
        name,
        columns,
        DetailedPlayback::of,
        schema -> kindIn(schema, kind).isPresent(),
        (world, sink) -> {
          EntityRows entities = new EntityRows(world.table(kind), columns);
          return () -> entities.emit(world.tick(), sink);
        });
  }

  ReplayTable series() {
    Columns columns =
        new Columns()
            .with(INTEGER, "tick")
            .with(TEXT, "series")
            .with(INTEGER, "id")
            .with(DECIMAL, "value");
    return table(
        "series",
        columns,
        Rerun::playback,
        schema -> true,
        (world, sink) ->
            () -> {
              for (Series series : world.schema().series()) {
                long[] lines = ChartSampler.measure(world, series);
                double scale = scaleOf(world.schema(), series);
                for (int id = 0; id < lines.length; id++) {
                  sink.accept(
                      columns.row(
                          world.tick(),
                          series.label(),
                          series.perEntity() ? id : null,
                          lines[id] / scale));
                }
              }
            });
  }

  /** What a series' stored values are divided by, to be in the game's units. */
  static double scaleOf(Schema schema, Series series) {
    return series.field().isEmpty()
        ? 1
        : Math.pow(
            10, kindIn(schema, series.kind()).orElseThrow().field(series.field()).decimals());
  }

  private static Optional<Kind> kindIn(Schema schema, String name) {
    return schema.kinds().stream().filter(kind -> kind.name().equals(name)).findFirst();
  }

  /** Given a replay's world and where rows go, says what to do at each tick. */
  private interface TickReader {
    Runnable of(World world, Consumer<List<@Nullable Object>> sink);
  }

  private ReplayTable table(
      String name,
      Columns columns,
      BiFunction<Replay, Games, Playback> opener,
      Predicate<Schema> hasRows,
      TickReader reader) {
    return new ReplayTable(
        name,
        columns,
        false,
        (entry, sink) -> {
          try (Replay replay = Replay.open(entry.file())) {
            if (hasRows.test(replay.header().schema())) {
              Playback playback = opener.apply(replay, games);
              Runnable eachTick = reader.of(playback.world(), sink);
              while (playback.next()) {
                eachTick.run();
              }
            }
          }
        });
  }
}
