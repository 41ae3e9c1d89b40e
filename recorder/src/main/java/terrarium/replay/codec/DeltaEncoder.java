package terrarium.replay.codec;

import java.util.List;
import java.util.stream.Stream;
import terrarium.world.Column;
import terrarium.world.Predictor;
import terrarium.world.Table;

/** Turns the changes of some tables into runs of residuals. */
final class DeltaEncoder {
  private final PredictedColumn.Group[] groups;

  /** For each group: nothing changed in the last tick, so nothing is expected to in this one. */
  private final boolean[] atRest;

  private final boolean[] hasActionPredictor;
  private int[] strays = new int[0];
  private final IntList out = new IntList();
  private final IntList newborn = new IntList();
  private IntList gaps = new IntList();
  private IntList lastGaps = new IntList();
  private final IntList residuals = new IntList();
  private int lastId = -1;

  DeltaEncoder(List<PredictedColumn.Group> groups) {
    this.groups = groups.toArray(new PredictedColumn.Group[0]);
    atRest = new boolean[groups.size()];
    hasActionPredictor = new boolean[groups.size()];
    for (int i = 0; i < groups.size(); i++) {
      hasActionPredictor[i] =
          Stream.of(groups.get(i).columns())
              .anyMatch(column -> column.predictor == Predictor.Type.ACTION);
    }
  }

  /** This tick against the one before. The result is valid until the next call. */
  IntList delta() {
    out.clear();
    lastGaps.clear();
    for (int i = 0; i < groups.length; i++) {
      if (groups[i].table().isTouched() || !atRest[i]) {
        atRest[i] = !groups[i].table().isTouched() && !hasActionPredictor[i];
        putGroup(groups[i]);
      }
    }
    return out;
  }

  private void putGroup(PredictedColumn.Group group) {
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
    if (sameEntities) {
      putSameEntities(table, group.columns());
      return;
    }
    for (PredictedColumn predicted : group.columns()) {
      predicted.beginTick();
      if (predicted.predictsChange()) {
        visitAll(table, predicted, false);
      } else {
        visitChanged(table, predicted);
      }
      endRun(predicted.number);
    }
  }

  /** The usual case, kept tight. An absent entity needs no test: its value and velocity are 0. */
  private void putSameEntities(Table table, PredictedColumn[] columns) {
    for (int i = 0; i < columns.length; i++) {
      PredictedColumn predicted = columns[i];
      if (predicted.predictor == Predictor.Type.BOXED) {
        if (strays.length < table.idLimit()) {
          strays = new int[predicted.column.values().length];
        }
        int count = predicted.brakeAndListStrays(strays);
        putStrays(predicted, count);
        putStrays(columns[++i], count);
      } else if (predicted.hasVelocity) {
        if (predicted.column.isTouched() || predicted.mayBeMoving) {
          putMoving(predicted, table.idLimit());
        }
      } else if (predicted.predictsChange()) {
        visitAll(table, predicted, false);
        endRun(predicted.number);
      } else if (predicted.column.isTouched()) {
        putWritten(predicted);
      }
    }
  }

  /** This tick against an empty world. */
  IntList keyframe() {
    out.clear();
    lastGaps.clear();
    for (PredictedColumn.Group group : groups) {
      for (int id = 0; id < group.table().idLimit(); id++) {
        put(id, group.table().presence().get(id));
      }
      endRun(group.presenceNumber());
      for (PredictedColumn predicted : group.columns()) {
        visitAll(group.table(), predicted, true);
        endRun(predicted.number);
      }
    }
    return out;
  }

  private void putMoving(PredictedColumn predicted, int limit) {
    int[] now = predicted.column.values();
    int[] before = predicted.column.valuesBefore();
    int[] velocities = predicted.velocities();
    for (int id = 0; id < limit; id++) {
      int change = now[id] - before[id];
      put(id, change - velocities[id]);
      velocities[id] = change;
    }
    predicted.mayBeMoving = predicted.column.isTouched();
    endRun(predicted.number);
  }

  private void putStrays(PredictedColumn predicted, int count) {
    int[] now = predicted.column.values();
    int[] before = predicted.column.valuesBefore();
    int[] velocities = predicted.velocities();
    for (int i = 0; i < count; i++) {
      int id = strays[i];
      int change = now[id] - before[id];
      put(id, change - velocities[id]);
      velocities[id] = change;
    }
    endRun(predicted.number);
  }

  private void putWritten(PredictedColumn predicted) {
    Column column = predicted.column;
    int[] now = column.values();
    int[] before = column.valuesBefore();
    for (int word = column.nextWrittenWord(0); word >= 0; word = column.nextWrittenWord(word + 1)) {
      for (long bits = column.writtenIn(word); bits != 0; bits &= bits - 1) {
        int id = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        put(id, now[id] - before[id]);
      }
    }
    endRun(predicted.number);
  }

  private void visitAll(Table table, PredictedColumn predicted, boolean allNew) {
    int previousNewborn = 0;
    for (int id = 0; id < table.idLimit(); id++) {
      if (!table.has(id)) {
        predicted.observe(id, 0);
      } else if (allNew || !table.had(id)) {
        previousNewborn = putNewborn(predicted, id, previousNewborn);
      } else {
        int change = predicted.column.get(id) - predicted.column.before(id);
        put(id, change - predicted.expectedChange(id));
        predicted.observe(id, change);
      }
    }
  }

  /** Merges the new entities with the old ones that changed, in order of id. */
  private void visitChanged(Table table, PredictedColumn predicted) {
    Column column = predicted.column;
    int previousNewborn = 0;
    int next = 0;
    for (int id = column.nextChanged(0); id >= 0; id = column.nextChanged(id + 1)) {
      for (; next < newborn.size() && newborn.get(next) <= id; next++) {
        previousNewborn = putNewborn(predicted, newborn.get(next), previousNewborn);
      }
      if (table.has(id) && table.had(id)) {
        put(id, column.get(id) - column.before(id));
      }
    }
    for (; next < newborn.size(); next++) {
      previousNewborn = putNewborn(predicted, newborn.get(next), previousNewborn);
    }
  }

  private int putNewborn(PredictedColumn predicted, int id, int previousNewborn) {
    int value = predicted.column.get(id);
    put(id, value - predicted.expectedAtBirth(id, previousNewborn));
    predicted.observe(id, 0);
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
    IntList spare = lastGaps;
    lastGaps = gaps;
    gaps = spare;
    gaps.clear();
    residuals.clear();
    lastId = -1;
  }
}
