package terrarium.games.lunch;

/** The mean step, in millimetres, of a body that is seen in two views. */
record Motion(int dx, int dy) {
  /** Each part of a step is rounded toward the mover. */
  private static final int ROUNDING_MM = 2;

  static Motion between(Point from, Point to, int ticks) {
    int steps = Math.max(1, ticks);
    return new Motion((to.xMm() - from.xMm()) / steps, (to.yMm() - from.yMm()) / steps);
  }

  /** A body that stopped or turned on its way has gone less far. */
  boolean isFullStep(int stepMm) {
    double length = length();
    return length <= stepMm && length >= stepMm - ROUNDING_MM;
  }

  /** Whether it leads from one point straight to the other, or straight away from it. */
  boolean isInLine(Point from, Point to) {
    Motion line = between(from, to, 1);
    return Math.abs((double) dx * line.dy - (double) dy * line.dx) <= ROUNDING_MM * line.length();
  }

  /** Where it would meet the edge. */
  Point endFrom(Point start) {
    double steps = Math.min(stepsToEdge(start.xMm(), dx), stepsToEdge(start.yMm(), dy));
    return Point.ofMillimetres(
        start.xMm() + (int) Math.round(steps * dx), start.yMm() + (int) Math.round(steps * dy));
  }

  private static double stepsToEdge(int coordinate, int step) {
    return step == 0
        ? Double.POSITIVE_INFINITY
        : (double) (Integer.signum(step) * Lunch.EDGE_MM - coordinate) / step;
  }

  private double length() {
    return Math.sqrt((double) dx * dx + (double) dy * dy);
  }
}
