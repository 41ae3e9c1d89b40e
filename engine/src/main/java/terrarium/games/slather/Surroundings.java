package terrarium.games.slather;

import static terrarium.games.slather.Slather.NM_PER_UM;

import org.jspecify.annotations.Nullable;
import terrarium.game.Settings;
import terrarium.games.slather.SlatherSchema.Refusal;

/** What is near the cell whose turn it is: one search serves its view, its move and its growth. */
final class Surroundings {
  /** A step, and the most that growth then moves a rim. */
  private static final int REACH_UM =
      Slather.STEP_UM + Slather.FULL_NM / NM_PER_UM * Slather.GROWTH_PERCENT / 100;

  private final Cells cells;
  private final SpatialIndex neighbours;
  private final SpatialIndex points;
  private final int sightUm;
  private final int pheromoneTurns;
  private int cell;
  private int species;
  private int diameterNm;
  private int neighbourCount;
  private int pointCount;

  Surroundings(Settings settings, Cells cells, Pheromones pheromones) {
    this.cells = cells;
    neighbours = cells.index;
    points = pheromones.index;
    sightUm = settings.number(Slather.SIGHT);
    pheromoneTurns = settings.number(Slather.PHEROMONE_TURNS);
  }

  void centreOn(int actor) {
    cell = actor;
    species = cells.species.get(cell);
    diameterNm = cells.diameter.get(cell);
    int rangeUm = diameterNm / (2 * NM_PER_UM) + 1 + Math.max(sightUm, REACH_UM);
    pointCount = points.search(cells.x.get(cell), cells.y.get(cell), rangeUm);
    neighbourCount =
        neighbours.search(
            cells.x.get(cell), cells.y.get(cell), rangeUm + Slather.FULL_NM / (2 * NM_PER_UM));
  }

  SlatherView view(int seed) {
    long spanNm = diameterNm + 2L * sightUm * NM_PER_UM;
    Sightings<SlatherView.Cell> seenCells =
        Sightings.ofCells(cells.x.get(cell), cells.y.get(cell), neighbourCount);
    for (int i = 0; i < neighbourCount; i++) {
      int other = cells.diameter.get(neighbours.id(i));
      if (Torus.squaredSpanNm(neighbours.dx(i), neighbours.dy(i))
              <= (spanNm + other) * (spanNm + other)
          && neighbours.id(i) != cell) {
        seenCells.put(neighbours.dx(i), neighbours.dy(i), other, neighbours.species(i));
      }
    }
    Sightings<SlatherView.Pheromone> seenPoints = Sightings.ofPheromones(pointCount);
    for (int i = 0; i < pointCount; i++) {
      if (Torus.squaredSpanNm(points.dx(i), points.dy(i)) <= spanNm * spanNm) {
        seenPoints.put(points.dx(i), points.dy(i), 0, points.species(i));
      }
    }
    return new SlatherView(
        species,
        diameterNm / Slather.NM_PER_MM,
        cells.memory.get(cell),
        sightUm / (double) Slather.UM_PER_MM,
        pheromoneTurns,
        seed,
        seenCells,
        seenPoints);
  }

  @Nullable Refusal obstacleTo(int dx, int dy) {
    for (int i = 0; i < neighbourCount; i++) {
      if (Torus.covers(
              diameterNm + cells.diameter.get(neighbours.id(i)),
              neighbours.dx(i) - dx,
              neighbours.dy(i) - dy)
          && neighbours.id(i) != cell) {
        return Refusal.CELL_IN_THE_WAY;
      }
    }
    for (int i = 0; i < pointCount; i++) {
      if (points.species(i) != species
          && Torus.sweeps(diameterNm, dx, dy, points.dx(i), points.dy(i))) {
        return Refusal.PHEROMONE_IN_THE_WAY;
      }
    }
    return null;
  }

  /** The diameter that it grows to, after this step. */
  int grownNm(int dx, int dy) {
    int grown = Math.min(Slather.FULL_NM, diameterNm + diameterNm * Slather.GROWTH_PERCENT / 100);
    for (int i = 0; i < neighbourCount; i++) {
      if (neighbours.id(i) != cell) {
        grown =
            atMostTouching(
                grown,
                cells.diameter.get(neighbours.id(i)),
                neighbours.dx(i) - dx,
                neighbours.dy(i) - dy);
      }
    }
    for (int i = 0; i < pointCount; i++) {
      if (points.species(i) != species) {
        grown = atMostTouching(grown, 0, points.dx(i) - dx, points.dy(i) - dy);
      }
    }
    return grown;
  }

  private static int atMostTouching(int wantedNm, int otherNm, int dx, int dy) {
    return Torus.covers(wantedNm + otherNm, dx, dy)
        ? (int) Math.sqrt((double) Torus.squaredSpanNm(dx, dy)) - otherNm
        : wantedNm;
  }
}
