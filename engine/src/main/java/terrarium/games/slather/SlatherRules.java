package terrarium.games.slather;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import terrarium.game.Arena;
import terrarium.game.Rng;
import terrarium.game.Rules;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.games.slather.SlatherSchema.Refusal;
import terrarium.world.Field;
import terrarium.world.World;

/** One match of Slather. */
final class SlatherRules implements Rules {
  private static final int DAUGHTER_OFFSET_UM =
      (Slather.FULL_NM - Slather.NEWBORN_NM) / 2 / Slather.NM_PER_UM;

  final Cells cells;
  private final Arena<SlatherView, SlatherAction> arena;
  private final World world;
  private final Pheromones pheromones;
  private final Surroundings around;
  private final CellActions actions;
  private final Rng turnOrder;
  private final Rng splits;
  private final Rng decisions;
  private final List<int[]> daughterOffsets;
  private final int idleTurns;
  private final int maxTurns;
  private int lastSplit;

  SlatherRules(Arena<SlatherView, SlatherAction> arena) {
    this.arena = arena;
    world = arena.world();
    Setup setup = arena.setup();
    Settings settings = setup.settings();
    idleTurns = settings.number(Slather.IDLE_TURNS);
    maxTurns =
        settings.has(Slather.MAX_TURNS) ? settings.number(Slather.MAX_TURNS) : Integer.MAX_VALUE;
    daughterOffsets = daughterOffsets(setup.rulesVersion());
    turnOrder = setup.stream("order", 0);
    splits = setup.stream("splits", 0);
    decisions = setup.stream("decisions", 0);
    cells = new Cells(world);
    cells.scatter(setup.seats(), settings.number(Slather.CELLS), setup.stream("places", 0));
    pheromones = new Pheromones(world, cells, settings.number(Slather.PHEROMONE_TURNS));
    around = new Surroundings(settings, cells, pheromones);
    actions = new CellActions(arena);
  }

  @Override
  public void tick() {
    pheromones.age();
    int[] order = IntStream.range(0, cells.table.count()).toArray();
    turnOrder.shuffle(order, order.length);
    for (int cell : order) {
      play(cell);
    }
  }

  private void play(int cell) {
    int seed = (int) (decisions.nextLong() >>> (Long.SIZE - Integer.SIZE + 1));
    around.centreOn(cell);
    arena.ask(cells.species.get(cell), cell, () -> around.view(seed), actions::write);
    cells.moved.set(cell, false);
    if (actions.table.has(cell)) {
      cells.memory.set(cell, actions.memory.get(cell));
    }
    if (actions.asksToSplit(cell) && cells.diameter.get(cell) == Slather.FULL_NM) {
      split(cell);
      return;
    }
    boolean moved = actions.table.has(cell) && move(cell);
    cells.diameter.set(
        cell,
        moved ? around.grownNm(actions.dx.get(cell), actions.dy.get(cell)) : around.grownNm(0, 0));
    pheromones.secrete(cell);
  }

  private boolean move(int cell) {
    int dx = actions.dx.get(cell);
    int dy = actions.dy.get(cell);
    Refusal refusal =
        actions.asksToSplit(cell)
            ? Refusal.TOO_SMALL_TO_SPLIT
            : dx == Field.NO_NUMBER ? Refusal.BAD_STEP : around.obstacleTo(dx, dy);
    if (refusal != null) {
      arena.countRefusal(cells.species.get(cell), refusal);
    } else if (dx != 0 || dy != 0) {
      cells.shift(cell, dx, dy);
      cells.moved.set(cell, true);
    }
    return cells.moved.isSet(cell);
  }

  private void split(int cell) {
    int[] offset = daughterOffsets.get(splits.nextInt(daughterOffsets.size()));
    int daughter =
        cells.bear(
            cells.x.get(cell) - offset[0], cells.y.get(cell) - offset[1], cells.species.get(cell));
    cells.memory.set(daughter, actions.daughterMemory.get(cell));
    cells.shift(cell, offset[0], offset[1]);
    cells.diameter.set(cell, Slather.NEWBORN_NM);
    world.emit(SlatherSchema.SPLIT, cell, daughter);
    lastSplit = world.tick();
  }

  @Override
  public boolean isOver() {
    return world.tick() - lastSplit >= idleTurns || world.tick() >= maxTurns;
  }

  /**
   * Grid vectors of the exact length at which daughters touch each other and their parent's rim.
   * Those on an axis stall players that divide by a neighbour's dx or dy, so only version 1 has
   * them.
   */
  static List<int[]> daughterOffsets(int rulesVersion) {
    return gridVectors(DAUGHTER_OFFSET_UM).stream()
        .filter(offset -> rulesVersion == 1 || (offset[0] != 0 && offset[1] != 0))
        .toList();
  }

  private static List<int[]> gridVectors(int length) {
    List<int[]> vectors = new ArrayList<>();
    for (int x = 1; x <= length; x++) {
      int y = (int) Math.sqrt(length * length - x * x);
      if (x * x + y * y == length * length) {
        vectors.addAll(
            List.of(new int[] {x, y}, new int[] {-y, x}, new int[] {-x, -y}, new int[] {y, -x}));
      }
    }
    return List.copyOf(vectors);
  }
}
