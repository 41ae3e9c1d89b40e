package terrarium.rerun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Table;
import terrarium.world.World;

/** Compares two worlds tick after tick, in the kinds and fields that they share by name. */
final class WorldComparison {
  private record ColumnPair(
      Table first, Table second, @Nullable Field field, Column ones, Column others) {}

  private final World first;
  private final World second;
  private final List<ColumnPair> pairs = new ArrayList<>();
  private int lastEqualTick = Integer.MIN_VALUE;

  WorldComparison(World first, World second) {
    this.first = first;
    this.second = second;
    // An action explains a difference best, and a score worst.
    List<Table> order = new ArrayList<>(first.tables());
    order.add(order.remove(1));
    for (Table one : order) {
      second.tables().stream()
          .filter(other -> other.kind().name().equals(one.kind().name()))
          .forEach(other -> pair(one, other));
    }
  }

  private void pair(Table one, Table other) {
    pairs.add(new ColumnPair(one, other, null, one.presence(), other.presence()));
    for (Field field : one.kind().fields()) {
      if (other.kind().fields().stream()
          .anyMatch(twin -> twin.name().equals(field.name()) && twin.type() == field.type())) {
        int oneStart = one.columns().indexOf(one.column(field));
        int otherStart = other.columns().indexOf(other.column(field));
        for (int part = 0; part < field.width(); part++) {
          pairs.add(
              new ColumnPair(
                  one,
                  other,
                  field,
                  one.columns().get(oneStart + part),
                  other.columns().get(otherStart + part)));
        }
      }
    }
  }

  /** How the present tick differs. After an equal tick, only what changed is looked at. */
  @Nullable Difference difference() {
    boolean follows = first.tick() == lastEqualTick + 1;
    for (ColumnPair pair : pairs) {
      int id = follows ? firstChangedUnequal(pair) : firstUnequal(pair);
      if (id >= 0) {
        return describe(pair, id);
      }
    }
    if (!first.events().equals(second.events())) {
      int index = Arrays.mismatch(first.events().toArray(), second.events().toArray());
      return new Difference(
          first.tick(), "event " + index, "", eventText(first, index), eventText(second, index));
    }
    lastEqualTick = first.tick();
    return null;
  }

  private static int firstUnequal(ColumnPair pair) {
    return IntStream.range(0, Math.max(pair.first().idLimit(), pair.second().idLimit()))
        .filter(id -> differs(pair, id))
        .findFirst()
        .orElse(-1);
  }

  private static int firstChangedUnequal(ColumnPair pair) {
    return differsWhereChanged(pair, pair.ones()) || differsWhereChanged(pair, pair.others())
        ? firstUnequal(pair)
        : -1;
  }

  private static boolean differsWhereChanged(ColumnPair pair, Column column) {
    for (int id = column.nextChanged(0); id >= 0; id = column.nextChanged(id + 1)) {
      if (differs(pair, id)) {
        return true;
      }
    }
    return false;
  }

  private static boolean differs(ColumnPair pair, int id) {
    return (pair.first().has(id) ? pair.ones().get(id) : 0)
        != (pair.second().has(id) ? pair.others().get(id) : 0);
  }

  private Difference describe(ColumnPair pair, int id) {
    Field field = pair.field();
    return new Difference(
        first.tick(),
        pair.first().kind().name() + " " + id,
        field == null ? "" : field.name(),
        valueText(pair.first(), field, id),
        valueText(pair.second(), field, id));
  }

  private static String valueText(Table table, @Nullable Field field, int id) {
    if (field == null) {
      return table.has(id) ? "present" : "absent";
    }
    Field own = table.kind().field(field.name());
    return own.format(table.value(own, id));
  }

  private static String eventText(World world, int index) {
    return index < world.events().size() ? "'" + world.events().get(index) + "'" : "nothing";
  }
}
