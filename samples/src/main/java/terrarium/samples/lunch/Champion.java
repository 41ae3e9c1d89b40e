package terrarium.samples.lunch;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.Food;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.Point;

/**
 * Foresees the animals, and takes out whichever food gives most bites for the time spent at the
 * bag.
 */
final class Champion implements LunchPlayer {
  /** Most points a second first. Geese want none of these. */
  private static final List<Item> SNACKS = List.of(Item.COOKIE, Item.EGG, Item.FRUIT1, Item.FRUIT2);

  private static final List<Item> SANDWICHES = List.of(Item.SANDWICH1, Item.SANDWICH2);
  private static final int LONGEST_WAIT_TICKS = 12;

  /** Fewer bites than this do not pay for the put-back. */
  private static final int BITES_TO_SHOW = 2;

  /**
   * A sandwich goes before a snack when the geese would cost it no more than this share of the
   * bites.
   */
  private static final double GOOSE_TOLL = 0.7;

  /** The pace so far is trusted only after this many ticks, and then with this much to spare. */
  private static final int TICKS_TO_KNOW_THE_PACE = 150;

  private static final double TIME_TO_SPARE = 1.8;

  /** Divided by the number of monkeys, the bout of eating that is worth waiting for. */
  private static final int MONKEY_BITES = 450;

  private static final int LONGEST_BOUT_AWAITED = 15;

  private final Foresight foresight = new Foresight();
  private final Function<LunchView, Point> chooser;
  private @Nullable Point place;
  private int ticksInPlace;
  private int bitesTaken;

  Champion(Function<LunchView, Point> chooser) {
    this.chooser = chooser;
  }

  @Override
  public LunchAction act(LunchView view) {
    foresight.watch(view);
    if (view.tick() == 1 && Team.hasUseForADecoy(view)) {
      return LunchAction.moveTo(Team.GREETING);
    }
    place = place == null ? chooser.apply(view) : place;
    if (!view.me().position().equals(place)) {
      return LunchAction.moveTo(place);
    }
    ticksInPlace++;
    LunchView.Bag bag = view.bag();
    Item takingOut = bag.takingOut();
    if (takingOut != null) {
      int needed = bag.timer() == 1 ? Math.min(bag.secondsLeft(takingOut), BITES_TO_SHOW) : 1;
      return foresight.bites(view, takingOut, bag.timer()) < needed
          ? LunchAction.CANCEL
          : LunchAction.WAIT;
    }
    if (bag.timer() > 0) {
      return LunchAction.WAIT;
    }
    Item held = bag.held();
    if (held != null) {
      // The last bite comes before the animals move, so it is always safe.
      boolean eats = bag.secondsLeft(held) == 1 || foresight.bites(view, held, 0) > 0;
      bitesTaken += eats ? 1 : 0;
      return eats ? LunchAction.EAT : LunchAction.PUT_BACK;
    }
    Item next = choose(view);
    return next != null && isBestMoment(view, next) && !shouldLetMonkeysLeave(view, next)
        ? LunchAction.takeOut(next)
        : LunchAction.WAIT;
  }

  /** Lulls in the geese are scarce, so if there will be time for a sandwich, it gets them. */
  private @Nullable Item choose(LunchView view) {
    Item snack = firstThatFits(view, SNACKS);
    Item sandwich = firstThatFits(view, SANDWICHES);
    if (snack == null || sandwich == null) {
      return snack == null ? sandwich : snack;
    }
    return hasTimeForASandwich(view)
            && foresight.bites(view, sandwich, Lunch.BAG_TICKS)
                >= (1 - GOOSE_TOLL) * foresight.bites(view, snack, Lunch.BAG_TICKS)
        ? sandwich
        : snack;
  }

  private boolean hasTimeForASandwich(LunchView view) {
    int toEat = Food.SANDWICH.seconds() + SNACKS.stream().mapToInt(view.bag()::secondsLeft).sum();
    return ticksInPlace > TICKS_TO_KNOW_THE_PACE
        && TIME_TO_SPARE * toEat * ticksInPlace < (double) bitesTaken * view.ticksLeft();
  }

  private static @Nullable Item firstThatFits(LunchView view, List<Item> items) {
    return items.stream()
        .filter(
            item ->
                view.bag().has(item)
                    && Lunch.BAG_TICKS + view.bag().secondsLeft(item) <= view.ticksLeft())
        .findFirst()
        .orElse(null);
  }

  /** Where monkeys are few, a longer wait lets some wander out of sight for good. */
  private boolean shouldLetMonkeysLeave(LunchView view, Item item) {
    int wanted = Math.min(LONGEST_BOUT_AWAITED, MONKEY_BITES / Math.max(1, view.monkeys().size()));
    return SNACKS.contains(item)
        && !hasTimeForASandwich(view)
        && view.ticksLeft() > 2 * view.bag().secondsLeft(item)
        && foresight.bites(view, item, Lunch.BAG_TICKS)
            < Math.min(wanted, view.bag().secondsLeft(item));
  }

  /** Whether no short wait would give more bites for the time spent. */
  private boolean isBestMoment(LunchView view, Item item) {
    int left = view.bag().secondsLeft(item);
    double now = Math.min(left, foresight.bites(view, item, Lunch.BAG_TICKS));
    if (now < Math.min(left, BITES_TO_SHOW)) {
      return false;
    }
    for (int wait = 1; wait <= LONGEST_WAIT_TICKS; wait++) {
      double later = Math.min(left, foresight.bites(view, item, Lunch.BAG_TICKS + wait));
      if (later / (2 * Lunch.BAG_TICKS + wait + later) > now / (2 * Lunch.BAG_TICKS + now)) {
        return false;
      }
    }
    return true;
  }
}
