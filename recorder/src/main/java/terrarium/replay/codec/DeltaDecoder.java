package terrarium.replay.codec;

import java.util.List;
import terrarium.world.Table;
import terrarium.world.World;

/** Applies runs of residuals to some tables. Runs that make no sense are refused. */
public final class DeltaDecoder {
  private final List<Lane.Group> groups;
  private final Ints newborn = new Ints();
  private final Ints ids = new Ints();
  private Ints in = new Ints();
  private int position;
  private int runLength;
  private int firstResidual;

  public DeltaDecoder(List<Lane.Group> groups) {
    this.groups = groups;
  }

  public void apply(Ints runs, boolean isKeyframe) {
    in = runs;
    position = 0;
    ids.clear();
    for (Lane.Group group : groups) {
      Table table = group.table();
      if (isKeyframe) {
        table.clear();
      }
      readRun(group.presenceNumber());
      applyPresence(table);
      for (Lane lane : group.lanes()) {
        readRun(lane.number);
        applyResiduals(table, lane);
        if (lane.predictsChange() && !isKeyframe) {
          predictOld(table, lane);
        }
        predictNewborn(lane);
        for (int i = 0; i < runLength; i++) {
          requireAllowed(lane, ids.get(i));
        }
      }
    }
    require(position == in.size(), "names a column that is unknown or out of order");
  }

  private void readRun(int column) {
    runLength = 0;
    if (position == in.size() || in.get(position) != column) {
      return;
    }
    int count = position + 1 < in.size() ? in.get(position + 1) : -1;
    position += 2;
    runLength = count == 0 ? ids.size() : count;
    require(
        runLength > 0 && (long) runLength + count <= in.size() - position,
        "counts more values than it holds");
    if (count > 0) {
      ids.clear();
    }
    for (int i = 0, id = -1; i < count; i++) {
      int gap = in.get(position++);
      require(gap >= 0 && gap < World.MAX_VALUES - id, "has an id past the limit");
      id += gap + 1;
      ids.add(id);
    }
    firstResidual = position;
    position += runLength;
  }

  private void applyPresence(Table table) {
    newborn.clear();
    for (int i = 0; i < runLength; i++) {
      int id = ids.get(i);
      require(
          in.get(firstResidual + i) == (table.has(id) ? -1 : 1), "adds or removes an entity twice");
      if (table.has(id)) {
        table.remove(id);
      } else {
        table.add(id);
        newborn.add(id);
      }
    }
  }

  private void applyResiduals(Table table, Lane lane) {
    for (int i = 0; i < runLength; i++) {
      require(table.has(ids.get(i)), "changes an entity that is absent");
      lane.column.add(ids.get(i), in.get(firstResidual + i));
    }
  }

  private static void predictOld(Table table, Lane lane) {
    lane.beginTick();
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.has(id) && table.had(id)) {
        lane.column.add(id, lane.expectedChange(id));
        lane.observe(id, lane.column.get(id) - lane.column.before(id));
        requireAllowed(lane, id);
      }
    }
  }

  private void predictNewborn(Lane lane) {
    int previous = 0;
    for (int i = 0; i < newborn.size(); i++) {
      int id = newborn.get(i);
      lane.column.add(id, lane.expectedAtBirth(id, previous));
      lane.observe(id, 0);
      previous = lane.column.get(id);
      requireAllowed(lane, id);
    }
  }

  private static void requireAllowed(Lane lane, int id) {
    if (!lane.field.allows(lane.column.get(id))) {
      throw new IllegalArgumentException(
          "a delta gives " + lane.field.name() + " a value that it cannot have");
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException("a delta " + otherwise);
    }
  }
}
