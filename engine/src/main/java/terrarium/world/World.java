package terrarium.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The whole state at one tick, with the tick before it, and the actions and events between. */
public final class World {
  /** The most values (ids times columns, over all kinds) that a world holds. */
  public static final int MAX_VALUES = 12_000_000;

  private final Schema schema;
  private final Table[] tables;
  private final Column scores;
  private final List<Event> events = new ArrayList<>();
  private final List<Event> readOnlyEvents = Collections.unmodifiableList(events);
  private int faults;
  private int tick;
  private long reserved;

  /** An empty world at tick 0. */
  public World(Schema schema) {
    this.schema = schema;
    tables = new Table[schema.kinds().size()];
    for (int i = 0; i < tables.length; i++) {
      tables[i] = new Table(this, schema.kinds().get(i));
    }
    scores = seats().column(Schema.SCORE);
  }

  public Schema schema() {
    return schema;
  }

  public int tick() {
    return tick;
  }

  /** Actions, seats, then the game's entities. */
  public List<Table> tables() {
    return List.of(tables);
  }

  /** The tables of the game's own kinds. */
  public List<Table> entities() {
    return tables().subList(2, tables.length);
  }

  /** What was decided for this tick. An actor that did nothing has no row. */
  public Table actions() {
    return tables[0];
  }

  public Table seats() {
    return tables[1];
  }

  /** Each seat's score so far, or {@link Field#NO_NUMBER}. */
  public Column scores() {
    return scores;
  }

  public Table table(Kind kind) {
    return table(kind.name());
  }

  public Table table(String kindName) {
    for (Table table : tables) {
      if (table.kind().name().equals(kindName)) {
        return table;
      }
    }
    throw new IllegalArgumentException("there is no kind " + kindName);
  }

  /** This tick's faults by seat, then its other events in the order in which they happened. */
  public List<Event> events() {
    return readOnlyEvents;
  }

  public void emit(EventKind kind, int... values) {
    emit(new Event(kind, values));
  }

  public void emit(Event event) {
    int place = events.size();
    if (event.is(Schema.FAULT)) {
      place = faults++;
      while (place > 0 && events.get(place - 1).get(Schema.SEAT) > event.get(Schema.SEAT)) {
        place--;
      }
    }
    events.add(place, event);
  }

  /** Begins a tick: the present state becomes the one before, and the events are forgotten. */
  public void begin(int nextTick) {
    for (Table table : tables) {
      table.commit();
    }
    events.clear();
    faults = 0;
    tick = nextTick;
  }

  /** An empty world at tick 0, whose tables need not grow to hold what these do. */
  @Internal
  public World emptyOfSameSize() {
    World empty = new World(schema);
    for (int i = 0; i < tables.length; i++) {
      empty.tables[i].makeRoomFor(tables[i]);
    }
    return empty;
  }

  /** Becomes the same as a world of this schema in which a tick has just begun. */
  @Internal
  public void continueFrom(World other) {
    for (int i = 0; i < tables.length; i++) {
      tables[i].continueFrom(other.tables[i]);
    }
    begin(other.tick);
  }

  void reserve(long values) {
    reserved += values;
    if (reserved > MAX_VALUES) {
      throw new IllegalArgumentException(
          "the world would pass the limit of " + MAX_VALUES + " values");
    }
  }
}
