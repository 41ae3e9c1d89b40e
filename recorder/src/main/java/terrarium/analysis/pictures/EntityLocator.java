package terrarium.analysis.pictures;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import terrarium.game.Owner;
import terrarium.world.Column;
import terrarium.world.ExactColumn;
import terrarium.world.Field;
import terrarium.world.Table;

/**
 * Where the entities of one kind are, and whose. One that went in this tick, as the subject of a
 * death does, is taken as it last was.
 */
final class EntityLocator {
  final Table table;
  final Owner owner;
  private final IntToDoubleFunction x;
  private final IntToDoubleFunction y;
  private final IntUnaryOperator seat;

  EntityLocator(Table table, Owner owner) {
    this.table = table;
    this.owner = owner;
    x = coordinate("x");
    y = coordinate("y");
    if (owner instanceof Owner.SeatIn stored) {
      seat = reader(table.column(stored.field().name()));
    } else if (owner instanceof Owner.SeatOfSameId) {
      seat = id -> id;
    } else {
      seat = id -> owner instanceof Owner.FirstSeat ? 0 : Field.NONE;
    }
  }

  /** The field of this name, if it holds a number. */
  static Optional<Field> coordinateIn(List<Field> fields, String name) {
    return fields.stream()
        .filter(field -> field.name().equals(name))
        .filter(field -> field.type() == Field.Type.NUMBER || field.type() == Field.Type.EXACT)
        .findFirst();
  }

  static boolean havePosition(List<Field> fields) {
    return coordinateIn(fields, "x").isPresent() && coordinateIn(fields, "y").isPresent();
  }

  /** A stored number in the game's units; NaN if it has no value. */
  static double numberOf(Field field, int stored) {
    return stored == Field.NO_NUMBER ? Double.NaN : stored / Math.pow(10, field.decimals());
  }

  String name() {
    return table.kind().name();
  }

  boolean isPlaced() {
    return havePosition(table.kind().fields());
  }

  boolean isOwned() {
    return !(owner instanceof Owner.Nobody);
  }

  String unit() {
    return coordinateIn(table.kind().fields(), "x").map(Field::unit).orElse("");
  }

  double x(int id) {
    return knows(id) ? x.applyAsDouble(id) : Double.NaN;
  }

  double y(int id) {
    return knows(id) ? y.applyAsDouble(id) : Double.NaN;
  }

  int seatOf(int id) {
    return knows(id) ? seat.applyAsInt(id) : Field.NONE;
  }

  private boolean knows(int id) {
    return id >= 0 && (table.has(id) || table.had(id));
  }

  private IntToDoubleFunction coordinate(String name) {
    Field field = coordinateIn(table.kind().fields(), name).orElse(null);
    if (field == null) {
      return id -> Double.NaN;
    }
    if (field.type() == Field.Type.EXACT) {
      ExactColumn column = table.exact(field);
      return id -> table.has(id) ? column.get(id) : column.before(id);
    }
    IntUnaryOperator stored = reader(table.column(field));
    return id -> numberOf(field, stored.applyAsInt(id));
  }

  private IntUnaryOperator reader(Column column) {
    return id -> table.has(id) ? column.get(id) : column.before(id);
  }
}
