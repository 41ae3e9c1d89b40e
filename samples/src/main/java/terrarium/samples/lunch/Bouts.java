package terrarium.samples.lunch;

import terrarium.games.lunch.Food;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchView;

/**
 * Weighs showing one item now or soon, by the bites that each future allows. Gains are in ticks.
 */
final class Bouts {
  /** A bite is valued at this many times its usual cost in ticks, so that fair bouts qualify. */
  private static final double APPETITE = 2.4;

  /** Among few geese, a sandwich is better kept for a good lull, unless lures hold the monkeys. */
  private static final double CHOOSY_APPETITE = 1.75;

  private static final int FEW_GEESE = 20;

  /** Geese are too quick to foresee far. */
  private static final int LONGEST_SANDWICH_WAIT = 4;

  private static final int LONGEST_SNACK_WAIT = 15;

  final Item item;
  private final Forecast monkeys;
  private final Forecast geese;
  private final boolean sandwich;
  private final int futures;
  private final int now;
  private final int bitesLeft;
  private final double ticksABite;
  private final double price;

  Bouts(LunchView view, Item item, Team.Post post, Forecast monkeys, Forecast geese) {
    this.item = item;
    this.monkeys = monkeys;
    this.geese = geese;
    sandwich = item.food() == Food.SANDWICH;
    futures = (sandwich ? geese : monkeys).count();
    now = view.tick();
    bitesLeft = view.bag().secondsLeft(item);
    ticksABite = EatingPlan.ticksABite(view, item, post.monkeys());
    boolean choosy = sandwich && view.geese().size() <= FEW_GEESE && post.lures().size() <= 1;
    price = ticksABite * (choosy ? CHOOSY_APPETITE : APPETITE);
  }

  /**
   * Whether taking it out now repays the time at the bag, and a little later would be no better.
   */
  boolean areBestNow() {
    double gain = meanGain(Lunch.BAG_TICKS);
    int longestWait = sandwich ? LONGEST_SANDWICH_WAIT : LONGEST_SNACK_WAIT;
    for (int wait = 1; wait <= longestWait && gain > 0; wait++) {
      if (meanGain(Lunch.BAG_TICKS + wait) > gain) {
        return false;
      }
    }
    return gain > 0;
  }

  /**
   * Whether a take-out with so long to go is better finished than cancelled, which takes a tick.
   */
  boolean repayTheRest(int timer) {
    double sum = 0;
    // One good future is often enough, and then the others need not be played.
    for (int future = 0; future < futures; future++) {
      sum += gain(bout(future, timer));
      if (sum / futures > timer - 1) {
        return true;
      }
    }
    return false;
  }

  /** The waiting that a bout taken now would save, which is more where lulls are scarce. */
  double saving() {
    double bites = 0;
    for (int future = 0; future < futures; future++) {
      bites += bout(future, Lunch.BAG_TICKS);
    }
    return bites / futures * (ticksABite - 1);
  }

  private double meanGain(int delay) {
    double sum = 0;
    for (int future = 0; future < futures; future++) {
      sum += gain(bout(future, delay));
    }
    return sum / futures - delay;
  }

  private int bout(int future, int delay) {
    int most = sandwich ? Math.min(bitesLeft, geese.future(future).bout(now + delay)) : bitesLeft;
    return most == 0 ? 0 : Math.min(most, monkeys.future(future).bout(now + delay));
  }

  /** A bout that finishes the item needs no put-back, and one that is too short is cancelled. */
  private double gain(int bout) {
    return bout + 1 >= bitesLeft
        ? (bitesLeft + Lunch.BAG_TICKS) * (price - 1)
        : Math.max(0, bout * (price - 1) - Lunch.BAG_TICKS);
  }
}
