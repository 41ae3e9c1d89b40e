package lunch.sim;

import org.jspecify.annotations.Nullable;

/** One person, at one tick. */
public class Family {
  private final int id;
  private final Point location;
  private final @Nullable FoodType held;
  private final boolean visible;

  Family(int id, Point location, @Nullable FoodType held, boolean visible) {
    this.id = id;
    this.location = location;
    this.held = held;
    this.visible = visible;
  }

  public Point get_location() {
    return new Point(location);
  }

  /** A generic kind, which stays set through a put-back. */
  public @Nullable FoodType get_held_item_type() {
    return held;
  }

  public boolean check_visible_item() {
    return visible;
  }

  public Integer get_id() {
    return id;
  }
}
