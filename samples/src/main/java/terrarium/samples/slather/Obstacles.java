package terrarium.samples.slather;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import terrarium.games.slather.SlatherView;

/** The cells and foreign pheromones near a cell, as discs that its centre must stay out of. */
final class Obstacles {
  /** Farther things are ignored, so that a long sight costs little. */
  private static final double HORIZON_MM = 2;

  /** Among this many friends and no foe, pheromones are not worth looking through. */
  private static final int SHELTERING_FRIENDS = 8;

  /** How much a thing is to be kept away from. A pheromone has no diameter. */
  interface Weigher {
    double weigh(double diameter, boolean foreign);
  }

  private record Disc(double x, double y, double radius, double diameter, boolean foreign) {}

  private final List<Disc> discs = new ArrayList<>();
  private final double ownRadius;
  private final double horizon;

  Obstacles(SlatherView view) {
    ownRadius = view.diameter() / 2;
    horizon = Math.min(HORIZON_MM, view.sight());
    for (SlatherView.Cell cell : view.cells()) {
      add(cell.dx(), cell.dy(), cell.diameter(), cell.species() != view.species());
    }
    if (discs.size() < SHELTERING_FRIENDS || anyForeign()) {
      for (SlatherView.Pheromone point : view.pheromones()) {
        if (point.species() != view.species()) {
          add(point.dx(), point.dy(), 0, true);
        }
      }
    }
  }

  private void add(double x, double y, double diameter, boolean foreign) {
    double radius = ownRadius + diameter / 2;
    if (x * x + y * y <= (radius + horizon) * (radius + horizon)) {
      discs.add(new Disc(x, y, radius, diameter, foreign));
    }
  }

  boolean anyForeign() {
    for (Disc disc : discs) {
      if (disc.foreign()) {
        return true;
      }
    }
    return false;
  }

  /** Roughly the share of the ground in sight that cells cover. */
  double coverage() {
    double squares = ownRadius * ownRadius;
    for (Disc disc : discs) {
      squares += disc.diameter() * disc.diameter() / 4;
    }
    double range = 2 * ownRadius + horizon;
    return squares / (range * range);
  }

  double[] weights(Weigher weigher) {
    double[] weights = new double[discs.size()];
    Arrays.setAll(
        weights,
        i ->
            discs.get(i).diameter() == 0
                ? 0
                : weigher.weigh(discs.get(i).diameter(), discs.get(i).foreign()));
    return weights;
  }

  /** How far the cell can go along a unit vector and still be a margin clear of everything. */
  double freeRun(double x, double y, double margin) {
    double run = HORIZON_MM;
    for (Disc disc : discs) {
      double along = disc.x() * x + disc.y() * y;
      double across = disc.x() * y - disc.y() * x;
      double depth = (disc.radius() + margin) * (disc.radius() + margin) - across * across;
      if (along > 0 && depth > 0) {
        run = Math.min(run, along - Math.sqrt(depth));
      }
    }
    return run;
  }

  /** The weighted nearness of everything to a place. */
  double discomfort(double x, double y, double[] weights, double softness) {
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      Disc disc = discs.get(i);
      double gap =
          Math.sqrt((disc.x() - x) * (disc.x() - x) + (disc.y() - y) * (disc.y() - y))
              - disc.radius();
      sum += weights[i] / (gap + softness);
    }
    return sum;
  }
}
