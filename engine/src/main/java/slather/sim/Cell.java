package slather.sim;

/** A cell of any species. */
public class Cell extends GridObject {
  public static final int move_dist = 1;
  public static final int reproduce_size = 2;

  public Cell(Point position, int player) {
    this(position, player, 1);
  }

  public Cell(Point position, int player, double diameter) {
    super(position, player, diameter);
  }

  public double getDiameter() {
    return diameter;
  }
}
