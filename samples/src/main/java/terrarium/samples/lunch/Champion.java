package terrarium.samples.lunch;

import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.Food;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.Point;

/** Foresees the animals, and takes food out when the bites will repay the time at the bag. */
final class Champion implements LunchPlayer {
  /** A bite is valued at this many times its usual cost in ticks, so that fair bouts qualify. */
  private static final double SNACK_APPETITE = 2.4;

  private static final double SANDWICH_APPETITE = 2;

  /** Geese are too quick to foresee far. */
  private static final int LONGEST_SANDWICH_WAIT = 4;

  private static final int LONGEST_SNACK_WAIT = 15;

  /** A goose that is this many ticks away, and ahead of the monkeys, can be fed and so sent off. */
  private static final int GOOSE_TO_FEED_TICKS = 5;

  private static final int MONKEYS_BEHIND_TICKS = 3;

  private final AnimalForecast monkeys = AnimalForecast.ofMonkeys();
  private final AnimalForecast geese = AnimalForecast.ofGeese();
  private @Nullable Lure lure;
  private final boolean huddles;
  private Team.@Nullable Post post;
  private boolean feedingAGoose;

  /** A bout that could be had by taking an item out now, and the ticks that it would save. */
  private record Chance(Item item, double bites, double gain, boolean betterLater) {}

  /** One that huddles always eats in the first corner. */
  Champion(boolean huddles) {
    this.huddles = huddles;
  }

  @Override
  public LunchAction act(LunchView view) {
    monkeys.watch(view.monkeys());
    geese.watch(view.geese());
    if (view.tick() == 1 && !huddles && Team.hasUseForLures(view)) {
      return LunchAction.moveTo(Team.GREETING);
    }
    if (post == null) {
      post = huddles ? Team.corner(view, 0) : Team.postOf(view);
      lure = post.lures() > 0 ? new Lure(monkeys, post.lures()) : null;
    }
    if (!view.me().position().equals(post.place())) {
      return LunchAction.moveTo(post.place());
    }
    if (lure != null) {
      return lure.act(view);
    }
    LunchView.Bag bag = view.bag();
    if (bag.takingOut() != null) {
      return isStillWorthShowing(view, post, bag.takingOut())
          ? LunchAction.WAIT
          : LunchAction.CANCEL;
    }
    if (bag.timer() > 0) {
      return LunchAction.WAIT;
    }
    if (bag.held() != null) {
      return canBite(view, bag.held()) ? LunchAction.EAT : LunchAction.PUT_BACK;
    }
    Item next = choose(view, post);
    return next == null ? LunchAction.WAIT : LunchAction.takeOut(next);
  }

  private boolean canBite(LunchView view, Item item) {
    Point here = view.me().position();
    // The last bite comes before the animals move, so it is always safe.
    return view.bag().secondsLeft(item) == 1
        || (monkeys.allowsABite(here) && (!fearsGeese(item) || geese.allowsABite(here)));
  }

  private boolean isStillWorthShowing(LunchView view, Team.Post post, Item item) {
    int timer = view.bag().timer();
    if (timer == 1
        && !(monkeys.allowsShowing(view) && (!fearsGeese(item) || geese.allowsShowing(view)))) {
      return false;
    }
    return feedingAGoose
        || weigh(view, post, item, monkeys.bouts(post.place(), timer, 0), timer, 0).gain() > -1;
  }

  private boolean fearsGeese(Item item) {
    return item.food() == Food.SANDWICH && !feedingAGoose;
  }

  private @Nullable Item choose(LunchView view, Team.Post post) {
    EatingPlan menu = EatingPlan.plan(view, post.monkeys());
    int longestWaitOfAll = menu.snacks().isEmpty() ? LONGEST_SANDWICH_WAIT : LONGEST_SNACK_WAIT;
    int[][] bouts = monkeys.bouts(post.place(), Lunch.BAG_TICKS, longestWaitOfAll);
    feedingAGoose = canSpareASandwich(view, menu) && isAGooseFirstInLine(post, bouts[0][0]);
    if (feedingAGoose) {
      return Item.SANDWICH2;
    }
    Chance best = null;
    if (!menu.snacks().isEmpty()) {

      best = weigh(view, post, menu.snacks().get(0), bouts, Lunch.BAG_TICKS, LONGEST_SNACK_WAIT);
    }
    if (!menu.sandwiches().isEmpty()) {
      Chance sandwich =
          weigh(
              view, post, menu.sandwiches().get(0), bouts, Lunch.BAG_TICKS, LONGEST_SANDWICH_WAIT);
      if (best == null || saving(view, post, sandwich) > saving(view, post, best)) {
        best = sandwich;
      }
    }
    return best != null && best.gain() > 0 && !best.betterLater() ? best.item() : null;
  }

  /** Lulls in the geese are scarce, so a sandwich's bite saves more waiting than a snack's. */
  private static double saving(LunchView view, Team.Post post, Chance chance) {
    return chance.bites() * (EatingPlan.ticksABite(view, chance.item(), post.monkeys()) - 1);
  }

  private Chance weigh(
      LunchView view, Team.Post post, Item item, int[][] bouts, int delay, int longestWait) {
    boolean sandwich = item.food() == Food.SANDWICH;
    int[][] lulls = sandwich ? geese.bouts(post.place(), delay, longestWait) : bouts;
    int left = view.bag().secondsLeft(item);
    double price =
        EatingPlan.ticksABite(view, item, post.monkeys())
            * (sandwich ? SANDWICH_APPETITE : SNACK_APPETITE);
    double bites = 0;
    double[] gains = new double[longestWait + 1];
    boolean betterLater = false;
    for (int wait = 0; wait <= longestWait; wait++) {
      gains[wait] = -delay - wait;
      for (int future = 0; future < AnimalForecast.FUTURES; future++) {
        int bout = Math.min(left, Math.min(bouts[wait][future], lulls[wait][future]));
        gains[wait] += gain(bout, left, price) / AnimalForecast.FUTURES;
        bites += wait == 0 ? bout / (double) AnimalForecast.FUTURES : 0;
      }
      betterLater |= gains[wait] > gains[0];
    }
    return new Chance(item, bites, gains[0], betterLater);
  }

  /** A bout that finishes the item needs no put-back, and one that is too short is cancelled. */
  private static double gain(int bout, int left, double price) {
    return bout + 1 >= left
        ? (left + Lunch.BAG_TICKS) * (price - 1)
        : Math.max(0, bout * (price - 1) - Lunch.BAG_TICKS);
  }

  private static boolean canSpareASandwich(LunchView view, EatingPlan menu) {
    return menu.sandwiches().contains(Item.SANDWICH1)
        && !menu.sandwiches().contains(Item.SANDWICH2)
        && view.bag().has(Item.SANDWICH2)
        && view.tick() < view.ticksLeft();
  }

  private boolean isAGooseFirstInLine(Team.Post post, int monkeyBout) {
    int goose = geese.bouts(post.place(), Lunch.BAG_TICKS, 0)[0][0];
    return goose < GOOSE_TO_FEED_TICKS && monkeyBout > goose + MONKEYS_BEHIND_TICKS;
  }
}
