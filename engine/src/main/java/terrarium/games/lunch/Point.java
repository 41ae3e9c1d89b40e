package terrarium.games.lunch;

/** A place, in metres from the centre of the field. */
public record Point(double x, double y) {

  static Point ofMillimetres(int x, int y) {
    return new Point(x / (double) Lunch.MM_PER_METRE, y / (double) Lunch.MM_PER_METRE);
  }

  int xMm() {
    return (int) Math.round(x * Lunch.MM_PER_METRE);
  }

  int yMm() {
    return (int) Math.round(y * Lunch.MM_PER_METRE);
  }

  boolean isOnEdge() {
    return Math.max(Math.abs(xMm()), Math.abs(yMm())) >= Lunch.EDGE_MM;
  }

  public double distanceTo(Point other) {
    double dx = other.x - x;
    double dy = other.y - y;
    return Math.sqrt(dx * dx + dy * dy);
  }
}
