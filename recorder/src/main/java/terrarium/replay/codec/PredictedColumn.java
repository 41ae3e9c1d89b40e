package terrarium.replay.codec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Predictor;
import terrarium.world.Table;
import terrarium.world.World;

/** One column of a field, with all that its predictor needs. Encoder and decoder share it. */
public final class PredictedColumn {
  /**
   * Keeps the products in {@link #brakeAtEdge} exact in a double, for readers that have no long.
   */
  private static final int MAX_BOUND = 1 << 25;

  final int number;
  final Field field;
  final Column column;
  final Predictor.Type predictor;
  final boolean hasVelocity;

  /** False only if every velocity is 0. The axes of a box do not keep it. */
  boolean mayBeMoving;

  private final Table table;
  private final Table sourceTable;
  private final Column source;
  private final Column via;

  private int[] velocities = new int[0];
  private @Nullable PredictedColumn secondAxis;

  /**
   * @param number the column's place among all columns of all kinds
   */
  PredictedColumn(int number, World world, Table table, Field field, Column column) {
    this.number = number;
    this.table = table;
    this.field = field;
    this.column = column;
    predictor = field.predictor().type();
    hasVelocity = predictor == Predictor.Type.VELOCITY || predictor == Predictor.Type.BOXED;
    if (predictor == Predictor.Type.ACTION || predictor == Predictor.Type.COPY) {
      Field viaField = earlierField(field.predictor().via());
      via = table.column(viaField);
      sourceTable =
          predictor == Predictor.Type.ACTION ? world.actions() : world.table(viaField.target());
      source = sourceTable.column(field.predictor().source());
      if (world.tables().indexOf(sourceTable) >= world.tables().indexOf(table)) {
        throw new IllegalArgumentException(
            field.name() + " is predicted from a kind that comes later");
      }
    } else {
      sourceTable = table;
      source = column;
      via = column;
    }
  }

  private Field earlierField(String name) {
    return table.kind().fields().stream()
        .takeWhile(other -> !other.equals(field))
        .filter(other -> other.name().equals(name))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException(field.name() + " needs an earlier field " + name));
  }

  /** Whether an entity that stays may be expected to change, so that every one must be visited. */
  boolean predictsChange() {
    return hasVelocity || predictor == Predictor.Type.ACTION;
  }

  /** The change expected of an entity that was present in the tick before. */
  int expectedChange(int id) {

    if (hasVelocity) {
      return velocities[id];
    }
    return predictor == Predictor.Type.ACTION && via.isSet(id) && sourceTable.has(id)
        ? source.get(id)
        : 0;
  }

  /** Prepares this tick's expectations. Call it before asking for them. */
  void beginTick() {
    if (secondAxis != null) {
      int bound = field.predictor().bound();
      velocities();
      secondAxis.velocities();
      for (int id = 0, limit = table.idLimit(); id < limit; id++) {
        brakeAtEdge(id, secondAxis, bound);
      }
    }
  }

  /**
   * For an encoder, in place of {@link #beginTick} of a boxed column. It also lists the entities
   * that did not simply go on as they were going, on either axis, and returns how many they are.
   */
  int brakeAndListStrays(int[] strays) {
    PredictedColumn second = requireNonNull(secondAxis);
    int bound = field.predictor().bound();
    int[] xs = column.values();
    int[] ys = second.column.values();
    int[] oldXs = column.valuesBefore();
    int[] oldYs = second.column.valuesBefore();
    int[] dxs = velocities();
    int[] dys = second.velocities();
    int count = 0;
    for (int id = 0, limit = table.idLimit(); id < limit; id++) {
      int x = xs[id];
      int y = ys[id];
      int surprise = (oldXs[id] + dxs[id] - x) | (oldYs[id] + dys[id] - y);
      int outside = (bound - x) | (bound + x) | (bound - y) | (bound + y);
      // Counted by the sign bit, since a branch here would be guessed wrong in nearly every tick.
      strays[count] = id;
      count += (surprise | -surprise | outside) >>> 31;
    }
    for (int i = 0; i < count; i++) {
      brakeAtEdge(strays[i], second, bound);
    }
    return count;
  }

  /** Shortens the velocity on both axes so that the step ends on the edge that it would cross. */
  private void brakeAtEdge(int id, PredictedColumn second, long bound) {
    long x = column.before(id);
    long y = second.column.before(id);
    long dx = velocities[id];
    long dy = second.velocities[id];
    if ((Math.abs(x + dx) > bound || Math.abs(y + dy) > bound)
        && Math.max(Math.max(Math.abs(x), Math.abs(y)), Math.max(Math.abs(dx), Math.abs(dy)))
            <= bound) {
      long roomX = bound - Long.signum(dx) * x;
      long roomY = bound - Long.signum(dy) * y;
      boolean xFirst = roomX * Math.abs(dy) <= roomY * Math.abs(dx) && dx != 0;
      long part = xFirst ? roomX : roomY;
      long whole = Math.abs(xFirst ? dx : dy);
      velocities[id] = (int) (dx * part / whole);
      second.velocities[id] = (int) (dy * part / whole);
    }
  }

  /** The change that each entity last made. */
  int[] velocities() {
    if (velocities.length < table.idLimit()) {
      velocities = Arrays.copyOf(velocities, column.values().length);
    }
    return velocities;
  }

  private void pairWith(@Nullable PredictedColumn next) {
    int bound = field.predictor().bound();
    if (next == null
        || !next.field.name().equals(field.predictor().via())
        || next.predictor != Predictor.Type.VELOCITY
        || bound < 0
        || bound > MAX_BOUND) {
      throw new IllegalArgumentException(field.name() + " must be boxed with the field after it");
    }
    secondAxis = next;
  }

  /** The value expected of a new entity, given that of the new one before it. */
  int expectedAtBirth(int id, int previousNewborn) {
    if (predictor == Predictor.Type.SEQUENCE) {
      return previousNewborn;
    }
    return predictor == Predictor.Type.COPY && sourceTable.has(via.get(id))
        ? source.get(via.get(id))
        : 0;
  }

  /** Notes how much an entity changed in this tick: 0 for a new one. */
  void observe(int id, int change) {
    if (hasVelocity) {
      velocities()[id] = change;
      mayBeMoving = true;
    }
  }

  /**
   * A table's columns.
   *
   * @param presenceNumber the number of its presence column
   */
  @SuppressWarnings("ArrayRecordComponent") // Walked at every tick, and never compared.
  public record Group(Table table, int presenceNumber, PredictedColumn[] columns) {}

  public static List<Group> groupsOf(World world) {
    List<Group> groups = new ArrayList<>();
    int number = 0;
    for (Table table : world.tables()) {
      int presenceNumber = number++;
      List<PredictedColumn> columns = new ArrayList<>();
      for (Field field : table.kind().fields()) {
        for (int part = 0; part < field.width(); part++, number++) {
          columns.add(
              new PredictedColumn(
                  number, world, table, field, table.columns().get(number - presenceNumber)));
        }
      }
      for (int i = 0; i < columns.size(); i++) {
        if (columns.get(i).predictor == Predictor.Type.BOXED) {
          columns.get(i).pairWith(i + 1 < columns.size() ? columns.get(i + 1) : null);
        }
      }
      groups.add(new Group(table, presenceNumber, columns.toArray(new PredictedColumn[0])));
    }
    return groups;
  }
}
