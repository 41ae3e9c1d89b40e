package lunch.sim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.Food;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.LunchView;
import terrarium.player.Seat;

/** Shows a 2019 player fresh objects at every tick, and turns its commands into actions. */
@SuppressWarnings("NonApiType") // The interface takes ArrayList.
final class CoursePlayer implements LunchPlayer {
  private static final double NEST = 55;

  private final Player player;

  /** What each person showed last, which stays in their hand through a put-back. */
  private final Map<Integer, FoodType> inHand = new HashMap<>();

  private int seed;
  private boolean initialised;
  private Point exactPlace = new Point(0, 0);
  private @Nullable Point lastGoal;

  CoursePlayer(Player player) {
    this.player = player;
  }

  @Override
  public void start(Seat seat) {
    seed = seat.random().nextInt(Integer.MAX_VALUE);
  }

  @Override
  public @Nullable LunchAction act(LunchView view) {
    if (!initialised) {
      initialised = true;
      LunchView.Parameters given = view.parameters();
      player.init(
          members(view),
          view.seat(),
          given.family(),
          animals(view),
          given.monkeys(),
          given.geese(),
          given.time(),
          seed);
    }
    ArrayList<Family> members = members(view);
    Command command =
        player.getCommand(
            members, animals(view), new PlayerState(members.get(view.seat()), view.bag()));
    CommandType type = command == null ? null : command.get_type();
    if (command == null || type == null) {
      return LunchAction.WAIT;
    }
    return switch (type) {
      case MOVE_TO -> move(command.get_location());
      case TAKE_OUT ->
          new LunchAction(
              LunchAction.Type.TAKE_OUT, null, choose(command.get_food_type(), view.bag()));
      case KEEP_BACK -> LunchAction.PUT_BACK;
      case ABORT -> LunchAction.CANCEL;
      case EAT -> LunchAction.EAT;
      case WAIT -> LunchAction.WAIT;
    };
  }

  private LunchAction move(@Nullable Point goal) {
    lastGoal = goal == null ? null : new Point(goal);
    return new LunchAction(
        LunchAction.Type.MOVE,
        goal == null ? null : new terrarium.games.lunch.Point(goal.x, goal.y),
        null);
  }

  /** A generic kind means the first of the two that is still there. */
  private static @Nullable Item choose(@Nullable FoodType type, LunchView.Bag bag) {
    Item named = CourseAdapter.itemOf(type);
    if (named != null || type == null) {
      return named;
    }
    Item first = Item.valueOf(type.name() + "1");
    return bag.has(first) ? first : Item.valueOf(type.name() + "2");
  }

  private ArrayList<Family> members(LunchView view) {
    ArrayList<Family> members = new ArrayList<>();
    for (LunchView.Person person : view.people()) {
      Food food = person.food();
      if (food != null) {
        inHand.put(person.id(), FoodType.valueOf(food.name()));
      } else if (!person.atBag()) {
        inHand.remove(person.id());
      }
      Point place = new Point(person.position().x(), person.position().y());
      members.add(
          new Family(
              person.id(),
              person.id() == view.seat() ? exactly(place) : place,
              inHand.get(person.id()),
              food != null));
    }
    return members;
  }

  /** These players compare their place with their goal exactly, and know nothing of the grid. */
  private Point exactly(Point place) {
    if (lastGoal != null && roundsTo(lastGoal, place)) {
      exactPlace = lastGoal;
    }
    return roundsTo(exactPlace, place) ? exactPlace : place;
  }

  private static boolean roundsTo(Point exact, Point onGrid) {
    return Math.round(exact.x * Lunch.MM_PER_METRE) == Math.round(onGrid.x * Lunch.MM_PER_METRE)
        && Math.round(exact.y * Lunch.MM_PER_METRE) == Math.round(onGrid.y * Lunch.MM_PER_METRE)
        && !Double.isNaN(exact.x + exact.y);
  }

  private static ArrayList<Animal> animals(LunchView view) {
    ArrayList<Animal> animals = new ArrayList<>();
    view.monkeys().forEach(monkey -> animals.add(seen(AnimalType.MONKEY, monkey)));
    int firstGoose = animals.size();
    for (int i = 0; i < view.parameters().geese(); i++) {
      animals.add(new Animal(AnimalType.GOOSE, new Point(NEST, NEST), true));
    }
    view.geese()
        .forEach(goose -> animals.set(firstGoose + goose.id(), seen(AnimalType.GOOSE, goose)));
    return animals;
  }

  private static Animal seen(AnimalType type, LunchView.Animal animal) {
    return new Animal(type, new Point(animal.position().x(), animal.position().y()), false);
  }
}
