package terrarium.samples.lunch;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
  private static final double RELIEF_TICKS = 10;

  /** It takes over for a bout of this many bites, and shows food at any time for the longer one. */
  private static final double SHORTEST_BOUT = 4;

  private static final double GOOD_BOUT = 21;

  /** Its last bite is kept as bait until this many ticks are left. */
  private static final int LAST_BITE_TICKS = 45;

  private final Forecast monkeys;

  /** By seat, the tick in which each lure that is taking food out will show it, and otherwise 0. */
  private final Map<Integer, Integer> showsAt = new TreeMap<>();

  private List<LunchView.Person> before = List.of();

  Lure(Forecast monkeys, List<Integer> seats) {
    this.monkeys = monkeys;
    seats.forEach(seat -> showsAt.put(seat, 0));
  }

  LunchAction act(LunchView view) {
    watchLures(view);
    LunchView.Bag bag = view.bag();
    if (bag.timer() > 0) {
      boolean unsafe =
          bag.timer() == 1 && bag.takingOut() != null && !Species.MONKEYS.areTooFar(view);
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
    if (!Species.MONKEYS.areTooFar(view)) {
      return LunchAction.PUT_BACK;
    }
    return bait ? LunchAction.WAIT : LunchAction.EAT;
  }

  private List<Item> menu(LunchView view) {
    // Sandwiches cannot be finished in the open. Each that a goose takes is one goose fewer for
    // those in the corner, which matters if the game is long enough for several lures.
    List<Item> sandwiches = EatingPlan.sandwichesLeft(view);
    if (showsAt.size() > 1 && !view.geese().isEmpty() && !sandwiches.isEmpty()) {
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
    if (!before.isEmpty()) {
      showsAt.replaceAll(
          (seat, tick) -> {
            LunchView.Person was = before.get(seat);
            if (!view.people().get(seat).atBag()) {
              return 0;
            }
            return was.atBag() || was.food() != null ? tick : view.tick() + Lunch.BAG_TICKS - 1;
          });
    }
    before = view.people();
  }

  private boolean isItsTurn(LunchView view) {
    PossibleFuture future = monkeys.future(0);
    int bout = future.bout(view.tick() + Lunch.BAG_TICKS);
    return bout >= GOOD_BOUT
        || (bout > SHORTEST_BOUT && ticksCovered(view, future) <= RELIEF_TICKS);
  }

  /** How long the other lures can hold the monkeys. */
  private int ticksCovered(LunchView view, PossibleFuture future) {
    int covered = 0;
    for (Map.Entry<Integer, Integer> lure : showsAt.entrySet()) {
      LunchView.Person person = view.people().get(lure.getKey());
      if (person.food() != null || lure.getValue() > 0) {
        int firstBite = Math.max(view.tick(), lure.getValue());
        covered =
            Math.max(
                covered, firstBite - view.tick() + future.boutOfLure(person.position(), firstBite));
      }
    }
    return covered;
  }
}
