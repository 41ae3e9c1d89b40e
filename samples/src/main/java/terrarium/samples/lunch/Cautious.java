package terrarium.samples.lunch;

import static terrarium.samples.lunch.Metres.EDGE;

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
  private static final List<Point> CORNERS =
      List.of(
          new Point(EDGE, EDGE),
          new Point(-EDGE, -EDGE),
          new Point(EDGE, -EDGE),
          new Point(-EDGE, EDGE));

  /** Most points per second first. */
  private static final List<Item> MENU =
      List.of(Item.COOKIE, Item.EGG, Item.FRUIT1, Item.FRUIT2, Item.SANDWICH1, Item.SANDWICH2);

  /** How near animals may be, each in the ticks that it would need to come within reach. */
  private record Margin(int monkeyTicks, int gooseTicks) {}

  private static final Margin TO_BITE = new Margin(1, 1);

  /** Less than this leaves too few bites to pay for the put-back. */
  private static final Margin TO_SHOW = new Margin(2, 4);

  /** Geese are too quick to foresee ten ticks ahead, and soon end any go at a sandwich. */
  private static final Margin TO_BEGIN_SANDWICH = new Margin(2, 0);

  private static final Margin TO_BEGIN = new Margin(20, 0);

  @Override
  public LunchAction act(LunchView view) {
    LunchView.Bag bag = view.bag();
    Item takingOut = bag.takingOut();
    if (takingOut != null) {
      return bag.timer() == 1 && !isSafe(view, takingOut, TO_SHOW)
          ? LunchAction.CANCEL
          : LunchAction.WAIT;
    }
    if (bag.timer() > 0) {
      return LunchAction.WAIT;
    }
    Item held = bag.held();
    if (held != null) {
      // The last bite comes before the animals move, so it is always safe.
      return bag.secondsLeft(held) == 1 || isSafe(view, held, TO_BITE)
          ? LunchAction.EAT
          : LunchAction.PUT_BACK;
    }
    Point corner = cornerOf(view.seat());
    boolean anyAnimals = !view.monkeys().isEmpty() || !view.geese().isEmpty();
    if (anyAnimals && !view.me().position().equals(corner)) {
      return LunchAction.moveTo(corner);
    }
    for (Item item : MENU) {
      if (bag.has(item) && Lunch.BAG_TICKS + bag.secondsLeft(item) <= view.ticksLeft()) {
        return isSafe(view, item, item.food() == Food.SANDWICH ? TO_BEGIN_SANDWICH : TO_BEGIN)
            ? LunchAction.takeOut(item)
            : LunchAction.WAIT;
      }
    }
    return LunchAction.WAIT;
  }

  static Point cornerOf(int seat) {
    return CORNERS.get(seat % CORNERS.size());
  }

  private static boolean isSafe(LunchView view, Item item, Margin margin) {
    Point here = view.me().position();
    int monkeyRange = Lunch.MONKEY_REACH_MM + margin.monkeyTicks() * Lunch.MONKEY_STEP_MM;
    int gooseRange = Lunch.GOOSE_REACH_MM + margin.gooseTicks() * Lunch.GOOSE_STEP_MM;
    return countWithin(view.monkeys(), here, monkeyRange) < Lunch.MONKEYS_TO_STEAL
        && (item.food() != Food.SANDWICH || countWithin(view.geese(), here, gooseRange) == 0);
  }

  private static int countWithin(List<Animal> animals, Point here, int rangeMm) {
    // Half a millimetre more, so that rounding never hides an animal at exactly the range.
    double range = Metres.of(rangeMm + 0.5);
    int count = 0;
    for (int i = 0; i < animals.size(); i++) {
      Point animal = animals.get(i).position();
      if (Math.abs(animal.x() - here.x()) <= range && animal.distanceTo(here) <= range) {
        count++;
      }
    }
    return count;
  }
}
