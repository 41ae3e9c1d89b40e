package lunch.sim;

import terrarium.games.lunch.Item;
import terrarium.games.lunch.LunchView;

/** The player's own person, with its bag. Queries about items take the specific kinds. */
public class PlayerState extends Family {
  private static final int NOT_APPLICABLE = -1;

  private final LunchView.Bag bag;

  PlayerState(Family self, LunchView.Bag bag) {
    super(self.get_id(), self.get_location(), self.get_held_item_type(), self.check_visible_item());
    this.bag = bag;
  }

  public boolean is_player_searching() {
    return bag.timer() > 0;
  }

  public Integer time_to_finish_search() {
    return bag.timer();
  }

  public Integer time_to_eat_remaining() {
    Item held = bag.held();
    return held == null ? NOT_APPLICABLE : bag.secondsLeft(held);
  }

  public Integer get_time_for_item(FoodType type) {
    Item item = CourseAdapter.itemOf(type);
    return item == null ? NOT_APPLICABLE : bag.secondsLeft(item);
  }

  public boolean check_availability_item(FoodType type) {
    Item item = CourseAdapter.itemOf(type);
    return item != null && bag.has(item);
  }
}
