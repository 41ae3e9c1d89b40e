package terrarium.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All entities of one kind. An id is a row; the rules choose ids, and may use one again. */
public final class Table {
  private final World world;
  private final Kind kind;
  private final Column presence = new Column(this);
  private final Column[] columns;
  private int capacity;
  private int idLimit;
  private int count;
  private boolean touched;
  private int version;

  Table(World world, Kind kind) {
    this.world = world;
    this.kind = kind;
    List<Column> all = new ArrayList<>(List.of(presence));
    for (Field field : kind.fields()) {
      for (int part = 0; part < field.width(); part++) {
        all.add(new Column(this));
      }
    }
    columns = all.toArray(new Column[0]);
  }

  public Kind kind() {
    return kind;
  }

  /** One more than the highest id that was ever present. */
  public int idLimit() {
    return idLimit;
  }

  /** The number of entities present. */
  public int count() {
    return count;
  }

  public boolean has(int id) {
    return id >= 0 && id < idLimit && presence.get(id) != 0;
  }

  /** Whether the entity was present at the end of the tick before. */
  public boolean had(int id) {
    return id >= 0 && id < idLimit && presence.before(id) != 0;
  }

  /** Makes an entity present, with every value 0. Does nothing if it is present already. */
  public void add(int id) {
    if (id >= capacity) {
      grow(id);
    }
    if (presence.get(id) == 0) {
      presence.set(id, 1);
      idLimit = Math.max(idLimit, id + 1);
      count++;
    }
  }

  public void remove(int id) {
    if (has(id)) {
      for (Column column : columns) {
        column.set(id, 0);
      }
      count--;
    }
  }

  public void clear() {
    for (int id = 0; count > 0; id++) {
      remove(id);
    }
  }

  /** 1 for each entity that is present. Change it through {@link #add} and {@link #remove}. */
  public Column presence() {
    return presence;
  }

  /** The presence column, then those of each field in order. */
  public List<Column> columns() {
    return List.of(columns);
  }

  public Column column(Field field) {
    return column(field.name());
  }

  public Column column(String fieldName) {
    return columns[firstColumnOf(fieldName)];
  }

  public ExactColumn exact(Field field) {
    int first = firstColumnOf(field.name());
    return new ExactColumn(columns[first], columns[first + 1]);
  }

  /** A field's value in the game's own terms: as {@link Field#valueOf} gives it, or a Double. */
  public @Nullable Object value(Field field, int id) {
    if (field.type() == Field.Type.EXACT) {
      return exact(field).get(id);
    }
    return field.valueOf(column(field).get(id));
  }

  /** Makes an entity the same as the one with its id in another table of this kind. */
  public void copy(Table source, int id) {
    add(id);
    for (int i = 1; i < columns.length; i++) {
      columns[i].set(id, source.columns[i].get(id));
    }
  }

  void makeRoomFor(Table other) {
    if (other.idLimit > capacity) {
      grow(other.idLimit - 1);
    }
  }

  void continueFrom(Table other) {
    makeRoomFor(other);
    for (int i = 0; i < columns.length; i++) {
      columns[i].continueFrom(other.columns[i], other.idLimit);
    }
    idLimit = other.idLimit;
    count = other.count;
  }

  private int firstColumnOf(String fieldName) {
    int index = 1;
    for (Field field : kind.fields()) {
      if (field.name().equals(fieldName)) {
        return index;
      }
      index += field.width();
    }
    throw new IllegalArgumentException(kind.name() + " has no field " + fieldName);
  }

  private void grow(int id) {
    long wanted = Math.max(id + 1L, capacity + capacity / 4 + 4);
    world.reserve((wanted - capacity) * columns.length);
    capacity = (int) wanted;
    for (Column column : columns) {
      column.grow(capacity);
    }
  }

  /** False only if nothing in it changed in this tick. */
  @Internal
  public boolean isTouched() {
    return touched;
  }

  /** A number that is another whenever a tick has begun and anything changed in the one before. */
  @Internal
  public int version() {
    return version;
  }

  void touch() {
    touched = true;
  }

  void commit() {
    if (touched) {
      touched = false;
      version++;
      for (Column column : columns) {
        column.commit();
      }
    }
  }
}
