package lunch.sim;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.Lunch;

/** A place, in metres. */
public class Point implements Serializable {
  private static final long serialVersionUID = 1;
  private static final double EDGE = Lunch.EDGE_MM / (double) Lunch.MM_PER_METRE;

  public double x;
  public double y;

  public Point(double x, double y) {
    this.x = x;
    this.y = y;
  }

  public Point(Point other) {
    this(other.x, other.y);
  }

  public static double dist(Point a, Point b) {
    return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
  }

  public static boolean within_bounds(Point point) {
    return Math.abs(point.x) <= EDGE && Math.abs(point.y) <= EDGE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point point && x == point.x && y == point.y;
  }

  @Override
  public int hashCode() {
    // Adding zero turns -0.0 into 0.0, which it equals.
    return Objects.hash(x + 0.0, y + 0.0);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}
