package terrarium.match;

import java.util.BitSet;
import terrarium.world.Column;
import terrarium.world.Schema;
import terrarium.world.Table;

/** A tick's recorded actions that reach the rules only when the rules ask for them. */
final class WithheldActions {
  private final Table target;
  private final int actionsPerActor;
  private final BitSet ids = new BitSet();
  private final BitSet seatsWithoutView = new BitSet();
  private Table recorded;
  private Column seats;

  WithheldActions(Table target, int actionsPerActor) {
    this.target = target;
    this.actionsPerActor = actionsPerActor;
    recorded = target;
    seats = target.column(Schema.SEAT);
  }

  void withhold(Table source, int id) {
    if (ids.isEmpty()) {
      recorded = source;
      seats = source.column(Schema.SEAT);
    }
    ids.set(id);
  }

  boolean hasAny(int seat, int actor) {
    return next(seat, actor, 0) >= 0;
  }

  /** The rules have asked this seat about this actor. */
  void release(int seat, int actor) {
    for (int id = next(seat, actor, 0); id >= 0; id = next(seat, actor, id + 1)) {
      target.copy(recorded, id);
      ids.clear(id);
    }
  }

  /** The rules asked every seat, but had no view for this one. */
  void passOver(int seat) {
    seatsWithoutView.set(seat);
  }

  /** Reports what was never asked for, and adds it now that it can have no effect. */
  void endTick(RecordedDecisions script) {
    for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
      // If the row is there, the rules wrote it themselves.
      if (!target.has(id)) {
        script.unasked(id, seats.get(id), seatsWithoutView.get(seats.get(id)));
        target.copy(recorded, id);
      }
    }
    ids.clear();
    seatsWithoutView.clear();
  }

  private int next(int seat, int actor, int from) {
    long first = (long) actor * actionsPerActor;
    long end =
        actionsPerActor == 0 ? ids.length() : Math.min(ids.length(), first + actionsPerActor);
    for (long id = Math.max(from, first); id < end; id++) {
      if (ids.get((int) id) && seats.get((int) id) == seat) {
        return (int) id;
      }
    }
    return -1;
  }
}
