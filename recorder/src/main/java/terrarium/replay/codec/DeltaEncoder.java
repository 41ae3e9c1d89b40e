package terrarium.replay.codec;

import java.util.List;
import terrarium.world.Column;
import terrarium.world.Table;

/** Turns the changes of some tables into runs of residuals. */
final class DeltaEncoder {
  private final Lane.Group[] groups;
  private final Ints out = new Ints();
  private final Ints newborn = new Ints();
  private Ints gaps = new Ints();
  private Ints lastGaps = new Ints();
  private final Ints residuals = new Ints();
  private int lastId = -1;

  DeltaEncoder(List<Lane.Group> groups) {
    this.groups = groups.toArray(new Lane.Group[0]);
  }

  /** This tick against the one before. The result is valid until the next call. */
  Ints delta() {
    out.clear();
    lastGaps.clear();
    for (Lane.Group group : groups) {
      Table table = group.table();
      newborn.clear();
      for (int id = table.presence().nextChanged(0);
          id >= 0;
          id = table.presence().nextChanged(id + 1)) {
        put(id, table.has(id) ? 1 : -1);
        if (table.has(id)) {
          newborn.add(id);
        }
      }
      boolean sameEntities = gaps.size() == 0;
      endRun(group.presenceNumber());
      for (Lane lane : group.lanes()) {
        lane.beginTick();
        if (lane.hasVelocity && sameEntities) {
          visitMoving(lane, table.idLimit());
        } else if (lane.predictsChange()) {
          visitAll(table, lane, false);
        } else if (!sameEntities || lane.column.nextChanged(0) >= 0) {
          visitChanged(table, lane);
        }
        endRun(lane.number);
      }
    }
    return out;
  }

  /** This tick against an empty world. */
  Ints keyframe() {
    out.clear();
    lastGaps.clear();
    for (Lane.Group group : groups) {
      for (int id = 0; id < group.table().idLimit(); id++) {
        put(id, group.table().presence().get(id));
      }
      endRun(group.presenceNumber());
      for (Lane lane : group.lanes()) {
        visitAll(group.table(), lane, true);
        endRun(lane.number);
      }
    }
    return out;
  }

  /** The usual case, kept tight. An absent entity needs no test: its value and velocity are 0. */
  private void visitMoving(Lane lane, int limit) {
    int[] now = lane.column.values();
    int[] before = lane.column.valuesBefore();
    int[] velocities = lane.velocities();
    for (int id = 0; id < limit; id++) {
      int change = now[id] - before[id];
      if (change != velocities[id]) {
        put(id, change - velocities[id]);
        velocities[id] = change;
      }
    }
  }

  private void visitAll(Table table, Lane lane, boolean allNew) {
    int previousNewborn = 0;
    for (int id = 0; id < table.idLimit(); id++) {
      if (!table.has(id)) {
        lane.observe(id, 0);
      } else if (allNew || !table.had(id)) {
        previousNewborn = putNewborn(lane, id, previousNewborn);
      } else {
        int change = lane.column.get(id) - lane.column.before(id);
        put(id, change - lane.expectedChange(id));
        lane.observe(id, change);
      }
    }
  }

  /** Merges the new entities with the old ones that changed, in order of id. */
  private void visitChanged(Table table, Lane lane) {
    Column column = lane.column;
    int previousNewborn = 0;
    int next = 0;
    for (int id = column.nextChanged(0); id >= 0; id = column.nextChanged(id + 1)) {
      for (; next < newborn.size() && newborn.get(next) <= id; next++) {
        previousNewborn = putNewborn(lane, newborn.get(next), previousNewborn);
      }
      if (table.has(id) && table.had(id)) {
        put(id, column.get(id) - column.before(id));
      }
    }
    for (; next < newborn.size(); next++) {
      previousNewborn = putNewborn(lane, newborn.get(next), previousNewborn);
    }
  }

  private int putNewborn(Lane lane, int id, int previousNewborn) {
    int value = lane.column.get(id);
    put(id, value - lane.expectedAtBirth(id, previousNewborn));
    lane.observe(id, 0);
    return value;
  }

  private void put(int id, int residual) {
    if (residual != 0) {
      gaps.add(id - lastId - 1);
      residuals.add(residual);
      lastId = id;
    }
  }

  private void endRun(int column) {
    if (lastId >= 0) {
      writeRun(column);
    }
  }

  private void writeRun(int column) {
    out.add(column);
    if (gaps.sameAs(lastGaps)) {
      out.add(0);
    } else {
      out.add(gaps.size());
      out.addAll(gaps);
    }
    out.addAll(residuals);
    Ints spare = lastGaps;
    lastGaps = gaps;
    gaps = spare;
    gaps.clear();
    residuals.clear();
    lastId = -1;
  }
}
