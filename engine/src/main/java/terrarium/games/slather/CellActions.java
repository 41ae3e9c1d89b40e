package terrarium.games.slather;

import java.util.Objects;
import terrarium.game.Arena;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Table;

/** The cells' actions, on the grid. */
final class CellActions {
  private final Arena<SlatherView, SlatherAction> arena;
  final Table table;
  final Column type;
  final Column dx;
  final Column dy;
  final Column memory;
  final Column daughterMemory;

  CellActions(Arena<SlatherView, SlatherAction> arena) {
    this.arena = arena;
    table = arena.world().actions();
    type = table.column(SlatherSchema.TYPE);
    dx = table.column(SlatherSchema.DX);
    dy = table.column(SlatherSchema.DY);
    memory = table.column(SlatherSchema.MEMORY);
    daughterMemory = table.column(SlatherSchema.DAUGHTER_MEMORY);
  }

  boolean asksToSplit(int cell) {
    return table.has(cell) && type.get(cell) == SlatherAction.Type.SPLIT.ordinal();
  }

  void write(int seat, int cell, SlatherAction action) {
    arena.addAction(seat, cell);
    type.set(cell, action.type());
    memory.set(cell, action.memory());
    if (action.type() == SlatherAction.Type.SPLIT) {
      daughterMemory.set(
          cell, Objects.requireNonNullElse(action.daughterMemory(), action.memory()));
    } else if (action.step() != null) {
      writeStep(cell, action.step().dx(), action.step().dy());
    }
  }

  static SlatherAction read(Table actions, int cell) {
    int memory = actions.column(SlatherSchema.MEMORY).get(cell);
    if (actions.column(SlatherSchema.TYPE).get(cell) == SlatherAction.Type.SPLIT.ordinal()) {
      return SlatherAction.split(memory, actions.column(SlatherSchema.DAUGHTER_MEMORY).get(cell));
    }
    return actions.value(SlatherSchema.DX, cell) instanceof Number dx
            && actions.value(SlatherSchema.DY, cell) instanceof Number dy
        ? SlatherAction.move(dx.doubleValue(), dy.doubleValue(), memory)
        : new SlatherAction(SlatherAction.Type.MOVE, null, memory, null);
  }

  /** Rounds to the nearest grid point or, where that would be too far, toward the cell. */
  private void writeStep(int cell, double wantedX, double wantedY) {
    if (!Double.isFinite(wantedX) || !Double.isFinite(wantedY)) {
      dx.set(cell, Field.NO_NUMBER);
      return;
    }
    double largest = Math.max(1, Math.max(Math.abs(wantedX), Math.abs(wantedY)));
    double x = wantedX / largest;
    double y = wantedY / largest;
    double scale = Slather.STEP_UM / Math.max(1, Math.sqrt(x * x + y * y));
    long nearestX = Math.round(x * scale);
    long nearestY = Math.round(y * scale);
    boolean fits =
        nearestX * nearestX + nearestY * nearestY <= (long) Slather.STEP_UM * Slather.STEP_UM;
    dx.set(cell, fits ? (int) nearestX : (int) (x * scale));
    dy.set(cell, fits ? (int) nearestY : (int) (y * scale));
  }
}
