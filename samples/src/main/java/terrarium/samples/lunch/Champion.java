package terrarium.samples.lunch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.Food;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.games.lunch.LunchView;

/**
 * Looks ahead with the game's own rules, and takes food out when the bites will repay the time at
 * the bag.
 */
final class Champion implements LunchPlayer {
  /** A goose that is this many ticks away, and ahead of the monkeys, can be fed and so sent off. */
  private static final int GOOSE_TO_FEED_TICKS = 5;

  private static final int MONKEYS_BEHIND_TICKS = 3;

  /** It looks again this often while it takes food out. */
  private static final int LOOK_TICKS = 3;

  // Geese meet the edges far more often, so they need more futures, and fresher ones.
  private final Forecast geese = new Forecast(Species.GEESE, 8, LOOK_TICKS);
  private final Forecast monkeys = new Forecast(Species.MONKEYS, 3, 2 * LOOK_TICKS);
  private @Nullable Lure lure;
  private final boolean huddles;
  private Team.@Nullable Post post;
  private boolean feedingAGoose;

  /** One that huddles always eats in the first corner. */
  Champion(boolean huddles) {
    this.huddles = huddles;
  }

  @Override
  public LunchAction act(LunchView view) {
    monkeys.watch(view);
    geese.watch(view);
    if (view.tick() == 1 && !huddles && Team.hasUseForLures(view)) {
      return LunchAction.moveTo(Team.GREETING);
    }
    if (post == null) {
      post = huddles ? Team.huddle(view) : Team.postOf(view);
      if (!post.lures().isEmpty()) {
        monkeys.followLures();
      }
      lure = post.lures().contains(view.seat()) ? new Lure(monkeys, post.lures()) : null;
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
    // The last bite comes before the animals move, so it is always safe.
    return view.bag().secondsLeft(item) == 1 || isSafe(view, item);
  }

  private boolean isSafe(LunchView view, Item item) {
    boolean fearsGeese = item.food() == Food.SANDWICH && !feedingAGoose;
    return Species.MONKEYS.areTooFar(view) && (!fearsGeese || Species.GEESE.areTooFar(view));
  }

  private boolean isStillWorthShowing(LunchView view, Team.Post post, Item item) {
    int timer = view.bag().timer();
    if (timer == 1) {
      return isSafe(view, item);
    }
    return feedingAGoose
        || (timer + 1) % LOOK_TICKS != 0
        || new Bouts(view, item, post, monkeys, geese).repayTheRest(timer);
  }

  private @Nullable Item choose(LunchView view, Team.Post post) {
    EatingPlan menu = EatingPlan.plan(view, post.monkeys());
    feedingAGoose = canSpareASandwich(view, menu) && isAGooseFirstInLine(view);
    if (feedingAGoose) {
      return Item.SANDWICH2;
    }
    Bouts best = null;
    for (List<Item> course : List.of(menu.snacks(), menu.sandwiches())) {
      if (!course.isEmpty()) {
        Bouts bouts = new Bouts(view, course.get(0), post, monkeys, geese);
        best = best == null || bouts.saving() > best.saving() ? bouts : best;
      }
    }
    return best != null && best.areBestNow() ? best.item : null;
  }

  private static boolean canSpareASandwich(LunchView view, EatingPlan menu) {
    return menu.sandwiches().contains(Item.SANDWICH1)
        && !menu.sandwiches().contains(Item.SANDWICH2)
        && view.bag().has(Item.SANDWICH2)
        && view.tick() < view.ticksLeft();
  }

  private boolean isAGooseFirstInLine(LunchView view) {
    int firstBite = view.tick() + Lunch.BAG_TICKS;
    int goose = geese.future(0).bout(firstBite);
    return goose < GOOSE_TO_FEED_TICKS
        && monkeys.future(0).bout(firstBite) > goose + MONKEYS_BEHIND_TICKS;
  }
}
