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
    double across = shortest(x - other.x);
    double down = shortest(y - other.y);
    return Math.sqrt(across * across + down * down);
  }

  /** Exactly as long as {@code IEEEremainder}, which is a slow native call. */
  private static double shortest(double difference) {
    double direct = Math.abs(difference);
    if (direct <= SIDE / 2) {
      return direct;
    }
    return direct <= SIDE ? SIDE - direct : Math.IEEEremainder(difference, SIDE);
  }

  public double norm() {
    return Math.sqrt(x * x + y * y);
  }

  public Point move(Point step) {
    return new Point(wrap(x + step.x), wrap(y + step.y));
  }

  private static double wrap(double coordinate) {
    if (coordinate >= 0 && coordinate < SIDE) {
      return coordinate;
    }
    double remainder = coordinate % SIDE;
    return remainder < 0 ? (remainder + SIDE) % SIDE : remainder;
  }
}
