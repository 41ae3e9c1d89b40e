package terrarium.samples.lunch;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchView;

/**
 * Keeps the monkeys busy, out of sight of the corners, and eats its snacks meanwhile. Where there
 * are several lures, each shows food just as another has to hide it. The monkeys then never wander
 * off, and soon walk from one to the next as a single pack.
 */
final class Lure {
  /** It takes over from the others if they can hold the monkeys no longer than this. */
  private static final double RELIEF_TICKS = 11;

  /** It takes over for a bout of this many bites, and shows food at any time for the longer one. */
  private static final double SHORTEST_BOUT = 4;

  private static final double GOOD_BOUT = 19.6;

  /** Its last bite is kept as bait until this many ticks are left. */
  private static final int LAST_BITE_TICKS = 45;

  private final AnimalForecast monkeys;

  /** For each lure that is taking food out, the tick in which it will show. */
  private final int[] showsAt;

  private List<LunchView.Person> before = List.of();

  /** The lures sit in the first seats. */
  Lure(AnimalForecast monkeys, int lures) {
    this.monkeys = monkeys;
    showsAt = new int[lures];
  }

  LunchAction act(LunchView view) {
    watchLures(view);
    LunchView.Bag bag = view.bag();
    if (bag.timer() > 0) {
      boolean unsafe = bag.timer() == 1 && bag.takingOut() != null && !monkeys.allowsShowing(view);
      return unsafe ? LunchAction.CANCEL : LunchAction.WAIT;
    }
    if (bag.held() != null) {
      return useHeld(view, bag.held());
    }
    List<Item> menu = menu(view);
    return !menu.isEmpty() && isItsTurn(view) ? LunchAction.takeOut(menu.get(0)) : LunchAction.WAIT;
  }

  private LunchAction useHeld(LunchView view, Item held) {
    boolean lastBite = view.bag().secondsLeft(held) == 1;
    boolean bait =
        lastBite && EatingPlan.snacksLeft(view).size() <= 1 && view.ticksLeft() > LAST_BITE_TICKS;
    // The last bite comes before the animals move, so it is always safe.
    if (lastBite && !bait) {
      return LunchAction.EAT;
    }
    if (!monkeys.allowsABite(view.me().position())) {
      return LunchAction.PUT_BACK;
    }
    return bait ? LunchAction.WAIT : LunchAction.EAT;
  }

  private List<Item> menu(LunchView view) {
    // Sandwiches cannot be finished in the open. Each that a goose takes is one goose fewer for
    // those in the corner, which matters if the game is long enough for several lures.
    List<Item> sandwiches = EatingPlan.sandwichesLeft(view);
    if (showsAt.length > 1 && !view.geese().isEmpty() && !sandwiches.isEmpty()) {
      return sandwiches;
    }
    // When no snack can be finished, anything will do as bait.
    List<Item> snacks = EatingPlan.snacksLeft(view);
    return snacks.isEmpty()
        ? Stream.of(Item.values())
            .sorted(Comparator.reverseOrder())
            .filter(view.bag()::has)
            .toList()
        : snacks;
  }

  /** Someone who goes to the bag with empty hands is taking food out. */
  private void watchLures(LunchView view) {
    for (int seat = 0; seat < showsAt.length && !before.isEmpty(); seat++) {
      LunchView.Person was = before.get(seat);
      if (!view.people().get(seat).atBag()) {
        showsAt[seat] = 0;
      } else if (!was.atBag() && was.food() == null) {
        showsAt[seat] = view.tick() + Lunch.BAG_TICKS - 1;
      }
    }
    before = view.people();
  }

  private boolean isItsTurn(LunchView view) {
    double covered = 0;
    for (int seat = 0; seat < showsAt.length; seat++) {
      if (view.people().get(seat).food() != null || showsAt[seat] > 0) {
        int delay = Math.max(0, showsAt[seat] - view.tick());
        covered =
            Math.max(covered, delay + monkeys.roughBout(view.people().get(seat).position(), delay));
      }
    }
    double bout = monkeys.roughBout(view.me().position(), Lunch.BAG_TICKS);
    return bout >= GOOD_BOUT || (bout > SHORTEST_BOUT && covered <= RELIEF_TICKS);
  }
}
