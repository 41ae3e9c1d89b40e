package slather.sim;

/** A cell or a pheromone. */
public abstract class GridObject {
  public final int player;
  private final Point position;
  final double diameter;

  GridObject(Point position, int player, double diameter) {
    this.position = position;
    this.player = player;
    this.diameter = diameter;
  }

  public Point getPosition() {
    return position;
  }

  /** From rim to rim. */
  public double distance(GridObject other) {
    return position.distance(other.position) - (diameter + other.diameter) / 2;
  }
}
