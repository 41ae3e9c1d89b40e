package lunch.sim;

import org.jspecify.annotations.Nullable;

/** What a person does for one second. One without a type waits. */
public class Command {
  private @Nullable CommandType type;
  private @Nullable FoodType food;
  private @Nullable Point location;

  public Command() {}

  public Command(CommandType type) {
    this.type = type;
  }

  public Command(CommandType type, FoodType food) {
    this.type = type;
    this.food = food;
  }

  public Command(CommandType type, Point location) {
    this.type = type;
    this.location = location;
  }

  public static Command createMoveCommand(Point goal) {
    return new Command(CommandType.MOVE_TO, goal);
  }

  public static Command createRetrieveCommand(FoodType food) {
    return new Command(CommandType.TAKE_OUT, food);
  }

  public @Nullable CommandType get_type() {
    return type;
  }

  public @Nullable FoodType get_food_type() {
    return food;
  }

  public @Nullable Point get_location() {
    return location;
  }
}
