package terrarium.analysis.sql;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.Rerun;
import terrarium.world.Field;
import terrarium.world.Table;
import terrarium.world.World;

/** One replay's entities of every kind, as one table. */
public final class AllEntities {
  private AllEntities() {}

  /** A row for each entity at every so many ticks, and at the last. */
  public static Rows of(Replay replay, Games games, int every) {
    Playback playback = Rerun.playback(replay, games);
    World world = playback.world();
    Columns columns =
        new Columns().with(Rows.INTEGER, "tick").with(Rows.TEXT, "kind").with(Rows.INTEGER, "id");
    world.entities().forEach(table -> table.kind().fields().forEach(columns::add));
    return new Rows(
        columns.types(),
        sink -> {
          while (playback.next()) {
            if (world.tick() % every == 0 || world.tick() == replay.lastTick()) {
              world.entities().forEach(table -> emit(table, world.tick(), columns, sink));
            }
          }
        });
  }

  private static void emit(
      Table table, int tick, Columns columns, Consumer<List<@Nullable Object>> sink) {
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.has(id)) {
        List<@Nullable Object> row = columns.row(tick, table.kind().name(), id);
        for (Field field : table.kind().fields()) {
          columns.set(row, field.name(), table.value(field, id));
        }
        sink.accept(row);
      }
    }
  }
}
