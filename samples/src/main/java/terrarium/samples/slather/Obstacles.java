package terrarium.samples.slather;

import java.util.ArrayList;
import java.util.List;
import terrarium.games.slather.SlatherView;

/** The cells and foreign pheromones near a cell, as discs that its centre must stay out of. */
final class Obstacles {
  /** Farther cells are ignored, so that a long sight costs little. */
  private static final double HORIZON_MM = 2;

  /** A step and a turn's growth. Nothing farther can be in the way. */
  private static final double REACH_MM = 1.02;

  /** Steps are rounded to the grid, which can move their end by this much. */
  private static final double ROUNDING_MM = 0.0007;

  /** The gap at which a cell feels half as near as when it touches. */
  private static final double SOFTNESS_MM = 0.3;

  /** Among this many friends and no foe, pheromones are not worth looking through. */
  private static final int SHELTERING_FRIENDS = 8;

  /** How much a cell is to be kept away from. Below 0, it attracts. */
  interface Weigher {
    double weigh(double diameter, boolean foreign);
  }

  private record Disc(double x, double y, double radius, double diameter, boolean foreign) {
    boolean isWithin(double gap, double fromX, double fromY) {
      return square(x - fromX) + square(y - fromY) <= square(radius + gap);
    }

    double gap(double fromX, double fromY) {
      return Math.sqrt(square(x - fromX) + square(y - fromY)) - radius;
    }
  }

  private final List<Disc> cells;
  private final List<Disc> inReach;
  private final double ownDiameter;
  private final double horizon;

  Obstacles(SlatherView view) {
    ownDiameter = view.diameter();
    horizon = Math.min(HORIZON_MM, view.sight());
    cells = new ArrayList<>(view.cells().size());
    inReach = new ArrayList<>(view.cells().size());
    boolean anyForeign = false;
    for (SlatherView.Cell cell : view.cells()) {
      Disc disc = disc(cell.dx(), cell.dy(), cell.diameter(), cell.species() != view.species());
      if (disc.isWithin(horizon, 0, 0)) {
        cells.add(disc);
        anyForeign |= disc.foreign();
      }
      addIfInReach(disc);
    }
    if (cells.size() < SHELTERING_FRIENDS || anyForeign) {
      for (SlatherView.Pheromone point : view.pheromones()) {
        if (point.species() != view.species()) {
          addIfInReach(disc(point.dx(), point.dy(), 0, true));
        }
      }
    }
  }

  private Disc disc(double x, double y, double diameter, boolean foreign) {
    return new Disc(x, y, (ownDiameter + diameter) / 2, diameter, foreign);
  }

  private void addIfInReach(Disc disc) {
    if (disc.isWithin(REACH_MM, 0, 0)) {
      inReach.add(disc);
    }
  }

  /**
   * Roughly the share of the ground in sight that would be covered if this cell, and every larger
   * friend, were full. Foes count as newborn: no room is left for them.
   */
  double groundClaimed() {
    double share = 1 / square(ownDiameter + horizon);
    for (Disc cell : cells) {
      double diameter = cell.foreign() ? 1 : cell.diameter() > ownDiameter ? 2 : cell.diameter();
      share += square(diameter / 2 / (cell.radius() + horizon));
    }
    return share;
  }

  double[] weights(Weigher weigher) {
    double[] weights = new double[cells.size()];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = weigher.weigh(cells.get(i).diameter(), cells.get(i).foreign());
    }
    return weights;
  }

  /** How far the cell can go along a unit vector before it touches something. */
  double freeRun(double x, double y) {
    double run = REACH_MM;
    for (Disc disc : inReach) {
      double along = disc.x() * x + disc.y() * y;
      double depth = square(disc.radius() + ROUNDING_MM) - square(disc.x() * y - disc.y() * x);
      if (along > 0 && depth > 0) {
        run = Math.min(run, along - Math.sqrt(depth));
      }
    }
    return run;
  }

  /** The gap to the nearest thing from a place within a step, or the limit if that is less. */
  double gapUpTo(double limit, double x, double y) {
    double gap = limit;
    for (Disc disc : inReach) {
      if (disc.isWithin(gap, x, y)) {
        gap = disc.gap(x, y);
      }
    }
    return gap;
  }

  /** The weighted nearness of every cell to a place. */
  double nearness(double[] weights, double x, double y) {
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += weights[i] / (cells.get(i).gap(x, y) + SOFTNESS_MM);
    }
    return sum;
  }

  private static double square(double value) {
    return value * value;
  }
}
