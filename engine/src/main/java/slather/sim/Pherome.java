package slather.sim;

/** A pheromone. */
public class Pherome extends GridObject {
  public final int max_duration;

  public Pherome(Point position, int player, int max_duration) {
    super(position, player, 0);
    this.max_duration = max_duration;
  }
}
