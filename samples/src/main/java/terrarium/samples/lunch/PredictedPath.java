package terrarium.samples.lunch;

import static terrarium.samples.lunch.Metres.EDGE;

import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.games.lunch.Point;

/** One guess at the path of an animal that sees no food: straight on, and anywhere from an edge. */
final class PredictedPath {
  private static final double WELL_INSIDE = EDGE - 1e-6;

  private final double step;
  private final Point was;
  private final Point at;
  private @Nullable Rng guesses;
  private boolean isLost;
  private double x;
  private double y;
  private double dx;
  private double dy;

  PredictedPath(Point was, Point at, double step) {
    this.step = step;
    this.was = was;
    this.at = at;
  }

  /** Goes some ticks on from where the animal is. With no guesses, it is lost at its first turn. */
  void start(@Nullable Rng source, int ticks) {
    guesses = source;
    isLost = false;
    x = at.x();
    y = at.y();
    dx = x - was.x();
    dy = y - was.y();
    if (!showsItsHeading(was, at, step)) {
      turn();
    }
    advance(ticks);
  }

  boolean isLost() {
    return isLost;
  }

  /** Quicker than Math.ceil, until the JVM has compiled that well. */
  static int roundedUp(double value) {
    int whole = (int) value;
    return whole < value ? whole + 1 : whole;
  }

  /** An animal that has stopped short, or stands on an edge, is about to turn. */
  static boolean showsItsHeading(Point was, Point at, double step) {
    return at.distanceTo(was) > 0.99 * step && Math.abs(at.x()) < EDGE && Math.abs(at.y()) < EDGE;
  }

  void advance(int ticks) {
    for (int left = ticks; left > 0 && !isLost; ) {
      double endX = x + left * dx;
      double endY = y + left * dy;
      if (Math.abs(endX) < WELL_INSIDE && Math.abs(endY) < WELL_INSIDE) {
        x = endX;
        y = endY;
        return;
      }
      double toEdge = Math.min(ticksToEdge(x, dx), ticksToEdge(y, dy));
      double straight = Math.min(left, toEdge);
      x += straight * dx;
      y += straight * dy;
      left -= Math.max(1, roundedUp(straight));
      if (straight == toEdge) {
        turn();
      }
    }
  }

  double distanceTo(Point place) {
    double across = place.x() - x;
    double along = place.y() - y;
    return Math.sqrt(across * across + along * along);
  }

  private void turn() {
    if (guesses == null) {
      isLost = true;
      return;
    }
    double u = guesses.nextDouble() - 0.5;
    double v = guesses.nextDouble() - 0.5;
    double scale = step / Math.sqrt(u * u + v * v);
    dx = inward(x, u * scale);
    dy = inward(y, v * scale);
  }

  private static double inward(double coordinate, double speed) {
    return Math.abs(coordinate) > WELL_INSIDE ? Math.copySign(speed, -coordinate) : speed;
  }

  private static double ticksToEdge(double coordinate, double speed) {
    return speed == 0
        ? Double.POSITIVE_INFINITY
        : (Math.copySign(EDGE, speed) - coordinate) / speed;
  }
}
