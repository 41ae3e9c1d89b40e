package lunch.sim;

import terrarium.games.lunch.Lunch;

/** One animal, at one tick. */
public class Animal {
  private final AnimalType type;
  private final Point location;
  private final boolean departed;

  Animal(AnimalType type, Point location, boolean departed) {
    this.type = type;
    this.location = location;
    this.departed = departed;
  }

  public Point get_location() {
    return new Point(location);
  }

  public AnimalType which_animal() {
    return type;
  }

  public double get_max_speed() {
    return (type == AnimalType.GOOSE ? Lunch.GOOSE_STEP_MM : Lunch.MONKEY_STEP_MM)
        / (double) Lunch.MM_PER_METRE;
  }

  /** True only of a goose that has left. */
  public boolean busy_eating() {
    return departed;
  }
}
