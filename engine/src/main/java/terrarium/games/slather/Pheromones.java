package terrarium.games.slather;

import terrarium.game.InputException;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.World;

/** The points that cells have laid. */
final class Pheromones extends PositionColumns {
  /** Keeps a keyframe within the replay format's limits. */
  private static final int MAX_COUNT = 1_200_000;

  final SpatialIndex index = new SpatialIndex();
  private final Column source = table.column(SlatherSchema.SOURCE);
  private final Column laid = table.column(SlatherSchema.LAID);
  private final World world;
  private final Cells cells;
  private final int lifeTurns;
  private int[] idsOfTurn = new int[0];

  Pheromones(World world, Cells cells, int lifeTurns) {
    super(world, SlatherSchema.PHEROMONE);
    this.world = world;
    this.cells = cells;
    this.lifeTurns = lifeTurns;
  }

  void age() {
    for (int id = 0; id < table.idLimit(); id++) {
      if (table.has(id) && laid.get(id) + lifeTurns < world.tick()) {
        index.remove(x.get(id), y.get(id));
        table.remove(id);
      }
    }
    // Each cell's new id is set aside in order of cell, not of acting, which makes it all but free
    // to record.
    idsOfTurn = new int[cells.table.count()];
    for (int cell = 0, id = 0; cell < idsOfTurn.length; id++) {
      if (!table.has(id) && !table.had(id)) {
        idsOfTurn[cell++] = id;
      }
    }
    if (table.count() > MAX_COUNT) {
      throw new InputException(
          "the match passed the limit of " + MAX_COUNT + " pheromones; lower --pheromone-turns");
    }
  }

  void secrete(int cell) {
    int atX = cells.x.get(cell);
    int atY = cells.y.get(cell);
    int id = index.remove(atX, atY);
    if (id == Field.NONE) {
      id = idsOfTurn[cell];
      table.add(id);
      source.set(id, cell);
      x.set(id, atX);
      y.set(id, atY);
      species.set(id, cells.species.get(cell));
    }
    laid.set(id, world.tick());
    index.add(atX, atY, id, species.get(id));
  }
}
