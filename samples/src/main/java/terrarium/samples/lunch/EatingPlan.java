package terrarium.samples.lunch;

import java.util.ArrayList;
import java.util.List;
import terrarium.games.lunch.Food;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchView;

/** What a champion means to finish in the time left, since a half-eaten item scores nothing. */
record EatingPlan(List<Item> snacks, List<Item> sandwiches) {
  /** Most points a second first. Geese want none of these. */
  private static final List<Item> SNACKS = List.of(Item.COOKIE, Item.EGG, Item.FRUIT1, Item.FRUIT2);

  private static final List<Item> SANDWICHES = List.of(Item.SANDWICH1, Item.SANDWICH2);

  /** So many animals double the time that a meal takes. */
  private static final double MONKEYS_TO_DOUBLE = 80;

  private static final double GEESE_TO_DOUBLE = 30;

  /** The time that a meal takes strays from the expected by about this times its square root. */
  private static final double SPREAD = 3;

  private static final double POINTS_AT_RISK = 3;

  /** The menu with the most points, allowing for the chance that its last item is left. */
  static EatingPlan plan(LunchView view, double monkeys) {
    List<Item> snacks = snacksLeft(view);
    List<Item> sandwiches = sandwichesLeft(view);
    EatingPlan best = new EatingPlan(List.of(), List.of());
    double bestWorth = Double.NEGATIVE_INFINITY;
    for (int s = 0; s <= snacks.size(); s++) {
      for (int w = s == 0 ? 1 : 0; w <= sandwiches.size(); w++) {
        EatingPlan menu = new EatingPlan(snacks.subList(0, s), sandwiches.subList(0, w));
        double worth = menu.worth(view, monkeys);
        if (worth > bestWorth) {
          best = menu;
          bestWorth = worth;
        }
      }
    }
    return best;
  }

  /** The ticks that a bite usually takes, with its share of waiting and bag work. */
  static double ticksABite(LunchView view, Item item, double monkeys) {
    double geese = item.food() == Food.SANDWICH ? view.geese().size() : 0;
    return (1 + monkeys / MONKEYS_TO_DOUBLE) * (1 + geese / GEESE_TO_DOUBLE);
  }

  /** Those that there is still time to eat, best first. */
  static List<Item> snacksLeft(LunchView view) {
    return inBag(view, SNACKS);
  }

  static List<Item> sandwichesLeft(LunchView view) {
    return inBag(view, SANDWICHES);
  }

  private static List<Item> inBag(LunchView view, List<Item> items) {
    List<Item> fitting = new ArrayList<>();
    for (Item item : items) {
      if (view.bag().has(item)
          && Lunch.BAG_TICKS + view.bag().secondsLeft(item) <= view.ticksLeft()) {
        fitting.add(item);
      }
    }
    return fitting;
  }

  private double worth(LunchView view, double monkeys) {
    int points = 0;
    int leastTicks = 0;
    double usualTicks = 0;
    for (List<Item> course : List.of(snacks, sandwiches)) {
      for (Item item : course) {
        int bites = view.bag().secondsLeft(item);
        points += item.food().points();
        leastTicks += Lunch.BAG_TICKS + bites;
        usualTicks += bites * ticksABite(view, item, monkeys);
      }
    }
    double margin = (view.ticksLeft() - usualTicks) / (SPREAD * Math.sqrt(view.ticksLeft()));
    double chanceOfFailing = 0.5 - 0.5 * margin / Math.sqrt(4 + margin * margin);
    return leastTicks > view.ticksLeft()
        ? Double.NEGATIVE_INFINITY
        : points - POINTS_AT_RISK * chanceOfFailing + Math.min(0, margin);
  }
}
