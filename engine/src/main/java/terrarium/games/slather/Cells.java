package terrarium.games.slather;

import terrarium.game.InputException;
import terrarium.game.Rng;
import terrarium.world.Column;
import terrarium.world.World;

/** The living cells, and where they are. */
final class Cells extends PositionColumns {
  private static final int PLACING_TRIES = 2000;

  final SpatialIndex index = new SpatialIndex();
  final Column moved = table.column(SlatherSchema.MOVED);
  final Column diameter = table.column(SlatherSchema.DIAMETER);
  final Column memory = table.column(SlatherSchema.MEMORY);
  private final Column populations;

  Cells(World world) {
    super(world, SlatherSchema.CELL);
    populations = world.scores();
  }

  void scatter(int seats, int cellsEach, Rng random) {
    for (int cell = 0; cell < seats * cellsEach; cell++) {
      for (int tries = 0; table.count() == cell; tries++) {
        if (tries == PLACING_TRIES) {
          throw new InputException(
              seats * cellsEach
                  + " cells do not fit at random places, as only "
                  + cell
                  + " did; lower --cells");
        }
        int atX = random.nextInt(Slather.SIDE_UM);
        int atY = random.nextInt(Slather.SIDE_UM);
        if (index.search(atX, atY, Slather.NEWBORN_NM / Slather.NM_PER_UM) == 0) {
          bear(atX, atY, cell % seats);
        }
      }
    }
  }

  int bear(int atX, int atY, int seat) {
    int cell = table.count();
    table.add(cell);
    species.set(cell, seat);
    diameter.set(cell, Slather.NEWBORN_NM);
    populations.add(seat, 1);
    place(cell, atX, atY);
    return cell;
  }

  void shift(int cell, int dx, int dy) {
    index.remove(x.get(cell), y.get(cell));
    place(cell, x.get(cell) + dx, y.get(cell) + dy);
  }

  private void place(int cell, int atX, int atY) {
    x.set(cell, Torus.wrap(atX));
    y.set(cell, Torus.wrap(atY));
    index.add(x.get(cell), y.get(cell), cell, species.get(cell));
  }
}
