package terrarium.games.slather;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.world.Column;
import terrarium.world.Event;
import terrarium.world.Schema;
import terrarium.world.World;

/** What is always true of how cells move, grow and divide. */
final class LifeInvariants {
  private final World world;
  private final PositionColumns cells;
  private final Column diameter;
  private final BitSet justSplit = new BitSet();

  LifeInvariants(World world) {
    this.world = world;
    cells = new PositionColumns(world, SlatherSchema.CELL);
    diameter = cells.table.column(SlatherSchema.DIAMETER);
  }

  List<Invariant> all() {
    return List.of(
        Invariant.ofStep("short-steps", "A cell goes at most 1 mm a turn", this::shortSteps),
        Invariant.ofStep(
            "slow-growth",
            "A cell is 1 to 2 mm across, never shrinks but by splitting, and grows at most 1%",
            this::slowGrowth),
        Invariant.ofStep(
            "only-full-cells-split",
            "Only a full cell splits, and its daughters lie inside it",
            this::onlyFullCellsSplit),
        Invariant.ofStep(
            "same-cells",
            "No cell vanishes, changes species or appears without a parent",
            this::sameCells),
        Invariant.ofState(
            "score-is-population", "A score is its species' population", this::scoreIsPopulation));
  }

  private void shortSteps() {
    for (int cell = 0; cell < cells.table.idLimit(); cell++) {
      if (cells.table.had(cell) && !isWithin(cell, cell, Slather.STEP_UM)) {
        throw new Breach(cells.table, cell, SlatherSchema.X, "moved more than 1 mm");
      }
    }
  }

  private void slowGrowth() {
    noteSplits();
    for (int cell = 0; cell < cells.table.idLimit(); cell++) {
      long now = diameter.get(cell);
      long before = diameter.before(cell);
      boolean allowed =
          justSplit.get(cell)
              ? now == Slather.NEWBORN_NM
              : now >= Math.max(before, Slather.NEWBORN_NM)
                  && now <= Slather.FULL_NM
                  && 100 * now <= (100 + Slather.GROWTH_PERCENT) * before;
      if (!allowed) {
        throw new Breach(
            cells.table,
            cell,
            SlatherSchema.DIAMETER,
            "went from " + before + " to " + now + " nm");
      }
    }
  }

  private void onlyFullCellsSplit() {
    int roomUm = (Slather.FULL_NM - Slather.NEWBORN_NM) / (2 * Slather.NM_PER_UM);
    for (Event event : world.events()) {
      if (event.is(SlatherSchema.SPLIT)) {
        int parent = event.get(SlatherSchema.PARENT);
        int daughter = event.get(SlatherSchema.DAUGHTER);
        if (diameter.before(parent) != Slather.FULL_NM) {
          throw new Breach(cells.table, parent, SlatherSchema.DIAMETER, "split before it was full");
        }
        if (!isWithin(parent, parent, roomUm)
            || !isWithin(daughter, parent, roomUm)
            || cells.species.get(daughter) != cells.species.before(parent)) {
          throw new Breach(cells.table, daughter, "is not a daughter inside cell " + parent);
        }
      }
    }
  }

  private void sameCells() {
    noteSplits();
    for (int cell = 0; cell < cells.table.idLimit(); cell++) {
      if (!cells.table.has(cell)
          || (cells.table.had(cell)
              ? cells.species.get(cell) != cells.species.before(cell)
              : !justSplit.get(cell))) {
        throw new Breach(cells.table, cell, "vanished, changed species or has no parent");
      }
    }
  }

  private void scoreIsPopulation() {
    int[] populations = new int[world.seats().idLimit()];
    for (int cell = 0; cell < cells.table.idLimit(); cell++) {
      populations[cells.species.get(cell)]++;
    }
    for (int seat = 0; seat < populations.length; seat++) {
      if (world.scores().get(seat) != populations[seat]) {
        throw new Breach(
            world.seats(),
            seat,
            Schema.SCORE,
            "is " + world.scores().get(seat) + ", but it has " + populations[seat] + " cells");
      }
    }
  }

  private void noteSplits() {
    justSplit.clear();
    for (Event event : world.events()) {
      if (event.is(SlatherSchema.SPLIT)) {
        justSplit.set(Objects.checkIndex(event.get(SlatherSchema.PARENT), cells.table.idLimit()));
        justSplit.set(Objects.checkIndex(event.get(SlatherSchema.DAUGHTER), cells.table.idLimit()));
      }
    }
  }

  /** Whether a cell now stands within a range of where another stood before. */
  private boolean isWithin(int cell, int other, long rangeUm) {
    return SpaceInvariants.squaredUm(
            cells.x.get(cell) - cells.x.before(other), cells.y.get(cell) - cells.y.before(other))
        <= rangeUm * rangeUm;
  }
}
