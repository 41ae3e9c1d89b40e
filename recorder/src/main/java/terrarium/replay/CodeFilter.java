package terrarium.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Owner;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Kind;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/**
 * Keeps a second world that follows the first, without what tells of some seats' code. A writer
 * reads only the second, so no residual, predictor or chart can carry what is hidden.
 */
public final class CodeFilter {
  /** A table and its copy, whose blanked fields have no value where the owner is hidden. */
  private record Copy(
      Table from, Table to, List<Column> columns, Owner owner, List<Field> blanked) {}

  private final World source;
  private final World shown;
  private final Set<Integer> hidden;
  private final List<Copy> copies = new ArrayList<>();
  private int lastTick = Integer.MIN_VALUE;

  /** Without the game, only actions are left out. */
  public CodeFilter(World source, Set<Integer> hidden, @Nullable Game<?, ?> game) {
    this.source = source;
    this.hidden = hidden;
    shown = new World(source.schema());
    for (Table table : source.tables()) {
      Kind kind = table.kind();
      List<Field> blanked =
          kind.fields().stream()
              .filter(field -> game != null && game.revealsCode(kind, field))
              .toList();
      Owner owner =
          table == source.actions()
              ? new Owner.SeatIn(Schema.SEAT)
              : game == null ? new Owner.Nobody() : game.ownerOf(kind);
      copies.add(new Copy(table, shown.table(kind), table.columns(), owner, blanked));
    }
  }

  public World shown() {
    return shown;
  }

  /** Brings the second world to the first one's present tick. */
  public void follow() {
    boolean consecutive = source.tick() == lastTick + 1;
    lastTick = source.tick();
    shown.begin(lastTick);
    for (Copy copy : copies) {
      if (consecutive) {
        for (Column column : copy.columns()) {
          for (int id = column.nextChanged(0); id >= 0; id = column.nextChanged(id + 1)) {
            copyRow(copy, id);
          }
        }
      } else {
        IntStream.range(0, copy.from().idLimit()).forEach(id -> copyRow(copy, id));
      }
    }
    source.events().forEach(shown::emit);
  }

  private void copyRow(Copy copy, int id) {
    boolean isAction = copy.from() == source.actions();
    if (!copy.from().has(id) || (isAction && isHidden(copy, id))) {
      copy.to().remove(id);
      return;
    }
    copy.to().copy(copy.from(), id);
    if (!copy.blanked().isEmpty() && isHidden(copy, id)) {
      copy.blanked().forEach(field -> blank(copy.to(), field, id));
    }
  }

  private boolean isHidden(Copy copy, int id) {
    Owner owner = copy.owner();
    if (owner instanceof Owner.SeatIn in) {
      return hidden.contains(copy.from().column(in.field()).get(id));
    }
    return owner instanceof Owner.Nobody
        || hidden.contains(owner instanceof Owner.SeatOfSameId ? id : 0);
  }

  private static void blank(Table table, Field field, int id) {
    switch (field.type()) {
      case NUMBER -> table.column(field).set(id, Field.NO_NUMBER);
      case EXACT -> table.exact(field).set(id, 0);
      case FLAG -> table.column(field).set(id, false);
      case CHOICE, REFERENCE -> table.column(field).set(id, Field.NONE);
    }
  }
}
