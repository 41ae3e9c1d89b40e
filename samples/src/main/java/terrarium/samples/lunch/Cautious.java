package terrarium.samples.lunch;

import java.util.List;
import terrarium.games.lunch.Food;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.LunchView.Animal;
import terrarium.games.lunch.Point;

/** Walks to a corner, eats the best food first, and hides it before any thief can arrive. */
final class Cautious implements LunchPlayer {
  private static final double METRE = Lunch.MM_PER_METRE;
  private static final double EDGE = Lunch.EDGE_MM / METRE;
  private static final List<Point> CORNERS =
      List.of(
          new Point(EDGE, EDGE),
          new Point(-EDGE, -EDGE),
          new Point(EDGE, -EDGE),
          new Point(-EDGE, EDGE));

  /** Most points per second first. */
  private static final List<Item> MENU =
      List.of(Item.COOKIE, Item.EGG, Item.FRUIT1, Item.FRUIT2, Item.SANDWICH1, Item.SANDWICH2);

  /** A take-out is worth its ten ticks only if a few bites follow. */
  private static final int WORTHWHILE_TICKS = 4;

  @Override
  public LunchAction act(LunchView view) {
    LunchView.Bag bag = view.bag();
    Item takingOut = bag.takingOut();
    if (takingOut != null) {
      boolean endsBadly = bag.timer() == 1 && !isSafe(view, takingOut, 2);
      return endsBadly ? LunchAction.CANCEL : LunchAction.WAIT;
    }
    if (bag.timer() > 0) {
      return LunchAction.WAIT;
    }
    Item held = bag.held();
    if (held != null) {
      // The last bite comes before the animals move, so it is always safe.
      return bag.secondsLeft(held) == 1 || isSafe(view, held, 1)
          ? LunchAction.EAT
          : LunchAction.PUT_BACK;
    }
    Point corner = CORNERS.get(view.seat() % CORNERS.size());
    boolean anyAnimals = !view.monkeys().isEmpty() || !view.geese().isEmpty();
    if (anyAnimals && !view.me().position().equals(corner)) {
      return LunchAction.moveTo(corner);
    }
    for (Item item : MENU) {
      boolean canFinish =
          bag.has(item) && Lunch.BAG_TICKS + bag.secondsLeft(item) <= view.ticksLeft();
      if (canFinish && isSafe(view, item, item.food() == Food.SANDWICH ? 1 : WORTHWHILE_TICKS)) {
        return LunchAction.takeOut(item);
      }
    }
    return LunchAction.WAIT;
  }

  /** Whether the item could be in view for this many ticks, whatever the animals do. */
  private static boolean isSafe(LunchView view, Item item, int ticks) {
    Point here = view.me().position();
    int monkeyRange = Lunch.MONKEY_REACH_MM + ticks * Lunch.MONKEY_STEP_MM;
    int gooseRange = Lunch.GOOSE_REACH_MM + ticks * Lunch.GOOSE_STEP_MM;
    return countWithin(view.monkeys(), here, monkeyRange) < Lunch.MONKEYS_TO_STEAL
        && (item.food() != Food.SANDWICH || countWithin(view.geese(), here, gooseRange) == 0);
  }

  private static int countWithin(List<Animal> animals, Point here, int rangeMm) {
    // Half a millimetre more, so that rounding in metres never hides an animal at exactly the
    // range.
    double range = (rangeMm + 0.5) / METRE;
    int count = 0;
    for (int i = 0; i < animals.size(); i++) {
      if (animals.get(i).position().distanceTo(here) <= range) {
        count++;
      }
    }
    return count;
  }
}
