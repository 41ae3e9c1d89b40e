package terrarium.games.lunch;

import static terrarium.games.lunch.Lunch.EDGE_MM;

/** Distances and steps on the field's millimetre grid. */
final class Geometry {
  private Geometry() {}

  static long squaredDistance(PositionColumns some, int one, PositionColumns others, int other) {
    long dx = (long) some.x.get(one) - others.x.get(other);
    long dy = (long) some.y.get(one) - others.y.get(other);
    return dx * dx + dy * dy;
  }

  static long squared(int length) {
    return (long) length * length;
  }

  /** Moves toward a point by at most the cap, without passing it. */
  static void stepToward(PositionColumns bodies, int id, int goalX, int goalY, int capMm) {
    double dx = (double) goalX - bodies.x.get(id);
    double dy = (double) goalY - bodies.y.get(id);
    double distance = Math.sqrt(dx * dx + dy * dy);
    if (distance <= capMm) {
      shift(bodies, id, dx, dy);
    } else {
      shift(bodies, id, dx * capMm / distance, dy * capMm / distance);
    }
  }

  /** Moves by an offset, rounded toward the mover, staying in the field. */
  static void shift(PositionColumns bodies, int id, double dx, double dy) {
    int[] xs = bodies.x.valuesToRewrite();
    int[] ys = bodies.y.valuesToRewrite();
    xs[id] = inField(xs[id] + (int) dx);
    ys[id] = inField(ys[id] + (int) dy);
  }

  static int inField(int coordinate) {
    return Math.max(-EDGE_MM, Math.min(EDGE_MM, coordinate));
  }
}
