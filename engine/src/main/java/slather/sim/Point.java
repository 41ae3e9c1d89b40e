package slather.sim;

/** A place on the torus, or a step, in millimetres. */
public class Point {
  private static final double SIDE = 100;

  public final double x;
  public final double y;

  public Point(double x, double y) {
    this.x = x;
    this.y = y;
  }

  /** The shortest way, across the seam if need be. */
  public double distance(Point other) {
    return new Point(Math.IEEEremainder(x - other.x, SIDE), Math.IEEEremainder(y - other.y, SIDE))
        .norm();
  }

  public double norm() {
    return Math.sqrt(x * x + y * y);
  }

  public Point move(Point step) {
    return new Point(wrap(x + step.x), wrap(y + step.y));
  }

  private static double wrap(double coordinate) {
    double remainder = coordinate % SIDE;
    return remainder < 0 ? (remainder + SIDE) % SIDE : remainder;
  }
}
