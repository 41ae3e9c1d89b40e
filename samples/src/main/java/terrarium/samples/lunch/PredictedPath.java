package terrarium.samples.lunch;

import static terrarium.samples.lunch.Metres.EDGE;

import terrarium.game.Rng;
import terrarium.games.lunch.Point;

/** One guess at the path of an animal that sees no food: straight on, and anywhere from an edge. */
final class PredictedPath {
  private final double step;
  private final Rng guesses;
  private double x;
  private double y;
  private double dx;
  private double dy;

  PredictedPath(Point was, Point at, double step, Rng guesses) {
    this.step = step;
    this.guesses = guesses;
    x = at.x();
    y = at.y();
    dx = x - was.x();
    dy = y - was.y();
    if (!showsItsHeading(was, at, step)) {
      turn();
    }
  }

  /** An animal that has stopped short, or stands on an edge, is about to turn. */
  static boolean showsItsHeading(Point was, Point at, double step) {
    return at.distanceTo(was) > 0.99 * step && Math.abs(at.x()) < EDGE && Math.abs(at.y()) < EDGE;
  }

  void advance(int ticks) {
    for (int left = ticks; left > 0; ) {
      double toEdge = Math.min(ticksToEdge(x, dx), ticksToEdge(y, dy));
      double straight = Math.min(left, toEdge);
      x += straight * dx;
      y += straight * dy;
      left -= Math.max(1, (int) Math.ceil(straight));
      if (straight == toEdge) {
        turn();
      }
    }
  }

  double distanceTo(Point place) {
    return new Point(x, y).distanceTo(place);
  }

  private void turn() {
    double u = guesses.nextDouble() - 0.5;
    double v = guesses.nextDouble() - 0.5;
    double scale = step / Math.sqrt(u * u + v * v);
    dx = inward(x, u * scale);
    dy = inward(y, v * scale);
  }

  private static double inward(double coordinate, double speed) {
    return Math.abs(coordinate) > EDGE - 1e-6 ? Math.copySign(speed, -coordinate) : speed;
  }

  private static double ticksToEdge(double coordinate, double speed) {
    return speed == 0
        ? Double.POSITIVE_INFINITY
        : (Math.copySign(EDGE, speed) - coordinate) / speed;
  }
}
