package terrarium.games.slather;

import java.util.Arrays;
import java.util.List;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.world.Column;
import terrarium.world.World;

/**
 * What is always true of where things lie. It keeps a map of its own, apart from the rules' index.
 */
final class SpaceInvariants {
  private static final int SQUARE_UM = Slather.FULL_NM / Slather.NM_PER_UM;
  private static final int ACROSS = Slather.SIDE_UM / SQUARE_UM;
  private static final long SQUARED_NM_PER_UM = (long) Slather.NM_PER_UM * Slather.NM_PER_UM;

  /** Discs 1 mm across that do not overlap cannot reach a square in greater numbers. */
  private static final int MOST_IN_A_SQUARE = 20;

  private static final int MIXED = -1;

  private final PositionColumns cells;
  private final PositionColumns pheromones;
  private final Column diameter;

  // For each square: the cells that may reach into it, and their species if they all share one.
  private final int[] members = new int[ACROSS * ACROSS * MOST_IN_A_SQUARE];
  private final int[] counts = new int[ACROSS * ACROSS];
  private final int[] soleSpecies = new int[ACROSS * ACROSS];

  SpaceInvariants(World world) {
    cells = new PositionColumns(world, SlatherSchema.CELL);
    pheromones = new PositionColumns(world, SlatherSchema.PHEROMONE);
    diameter = cells.table.column(SlatherSchema.DIAMETER);
  }

  List<Invariant> all() {
    return List.of(
        Invariant.ofState(
            "room-for-all",
            "No two cells overlap, and none covers another species' pheromone",
            () -> {
              noOverlaps();
              noForeignPheromones();
            }));
  }

  private void noOverlaps() {
    Arrays.fill(counts, 0);
    for (int cell = 0; cell < cells.table.idLimit(); cell++) {
      int x = cells.x.get(cell);
      int y = cells.y.get(cell);
      if (Math.min(x, y) < 0 || Math.max(x, y) >= Slather.SIDE_UM) {
        throw new Breach(cells.table, cell, SlatherSchema.X, "is outside the world");
      }
      int radiusUm = Math.min(diameter.get(cell), Slather.FULL_NM) / (2 * Slather.NM_PER_UM) + 1;
      for (int row = Math.floorDiv(y - radiusUm, SQUARE_UM);
          row * SQUARE_UM <= y + radiusUm;
          row++) {
        for (int column = Math.floorDiv(x - radiusUm, SQUARE_UM);
            column * SQUARE_UM <= x + radiusUm;
            column++) {
          enter(cell, (row + ACROSS) % ACROSS * ACROSS + (column + ACROSS) % ACROSS);
        }
      }
    }
  }

  private void enter(int cell, int square) {
    for (int i = 0; i < counts[square]; i++) {
      int other = members[square * MOST_IN_A_SQUARE + i];
      if (i == MOST_IN_A_SQUARE - 1
          || reaches(cell, diameter.get(other), cells.x.get(other), cells.y.get(other))) {
        throw new Breach(cells.table, cell, "overlaps cell " + other);
      }
    }
    int species = cells.species.get(cell);
    soleSpecies[square] = counts[square] == 0 || soleSpecies[square] == species ? species : MIXED;
    members[square * MOST_IN_A_SQUARE + counts[square]++] = cell;
  }

  private void noForeignPheromones() {
    for (int point = 0; point < pheromones.table.idLimit(); point++) {
      int x = pheromones.x.get(point);
      int y = pheromones.y.get(point);
      int species = pheromones.species.get(point);
      int square = y / SQUARE_UM * ACROSS + x / SQUARE_UM;
      for (int i = 0;
          soleSpecies[square] != species && pheromones.table.has(point) && i < counts[square];
          i++) {
        int cell = members[square * MOST_IN_A_SQUARE + i];
        if (cells.species.get(cell) != species && reaches(cell, 0, x, y)) {
          throw new Breach(
              cells.table, cell, "covers pheromone " + point + " of species " + species);
        }
      }
    }
  }

  private boolean reaches(int cell, long otherDiameterNm, int x, int y) {
    long both = diameter.get(cell) + otherDiameterNm;
    return 4 * SQUARED_NM_PER_UM * squaredUm(x - cells.x.get(cell), y - cells.y.get(cell))
        < both * both;
  }

  static long squaredUm(long dx, long dy) {
    long across = Math.min(Math.abs(dx), Slather.SIDE_UM - Math.abs(dx));
    long down = Math.min(Math.abs(dy), Slather.SIDE_UM - Math.abs(dy));
    return across * across + down * down;
  }
}
