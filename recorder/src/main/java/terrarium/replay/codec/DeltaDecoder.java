package terrarium.replay.codec;

import java.util.List;
import terrarium.world.Table;
import terrarium.world.World;

/** Applies runs of residuals to some tables. Runs that make no sense are refused. */
public final class DeltaDecoder {
  private final List<PredictedColumn.Group> groups;
  private final IntList newborn = new IntList();
  private final IntList ids = new IntList();
  private IntList in = new IntList();
  private int position;
  private int runLength;
  private int firstResidual;

  public DeltaDecoder(List<PredictedColumn.Group> groups) {
    this.groups = groups;
  }

  public void apply(IntList runs, boolean isKeyframe) {
    in = runs;
    position = 0;
    ids.clear();
    for (PredictedColumn.Group group : groups) {
      Table table = group.table();
      if (isKeyframe) {
        table.clear();
      }
      readRun(group.presenceNumber());
      applyPresence(table);
      for (PredictedColumn predicted : group.columns()) {
        readRun(predicted.number);
        applyResiduals(table, predicted);
        if (predicted.predictsChange() && !isKeyframe) {
          predictOld(table, predicted);
        }
        predictNewborn(predicted);
        for (int i = 0; i < runLength; i++) {
          requireAllowed(predicted, ids.get(i));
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

  private void applyResiduals(Table table, PredictedColumn predicted) {
    for (int i = 0; i < runLength; i++) {
      require(table.has(ids.get(i)), "changes an entity that is absent");
      predicted.column.add(ids.get(i), in.get(firstResidual + i));
    }
  }

  private static void predictOld(Table table, PredictedColumn predicted) {
    predicted.beginTick();
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.has(id) && table.had(id)) {
        predicted.column.add(id, predicted.expectedChange(id));
        predicted.observe(id, predicted.column.get(id) - predicted.column.before(id));
        requireAllowed(predicted, id);
      }
    }
  }

  private void predictNewborn(PredictedColumn predicted) {
    int previous = 0;
    for (int i = 0; i < newborn.size(); i++) {
      int id = newborn.get(i);
      predicted.column.add(id, predicted.expectedAtBirth(id, previous));
      predicted.observe(id, 0);
      previous = predicted.column.get(id);
      requireAllowed(predicted, id);
    }
  }

  private static void requireAllowed(PredictedColumn predicted, int id) {
    if (!predicted.field.allows(predicted.column.get(id))) {
      throw new IllegalArgumentException(
          "a delta gives " + predicted.field.name() + " a value that it cannot have");
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException("a delta " + otherwise);
    }
  }
}
