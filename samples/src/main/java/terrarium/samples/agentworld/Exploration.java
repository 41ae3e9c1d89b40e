package terrarium.samples.agentworld;

import java.util.ArrayList;
import java.util.List;
import terrarium.games.agentworld.AgentWorld;

/** What it is worth to see more of the world, and where to go for that. */
final class Exploration {
  /** In a world that seems barren, about this energy and this share of its own go on a search. */
  private static final int LEAST_HOPE = 250;

  private static final double SEARCH_SHARE = 0.05;

  /** The longer that a game turns out to be, the more a late find would be worth. */
  private static final double HOPE_A_TURN = 1.5;

  /** Once any plant has been seen, the search is this many times shorter. */
  private static final double HOPE_LOST = 3.5;

  /** It gives up that search when this share of its first energy is left. */
  private static final double RESERVE_SHARE = 0.5;

  /** A new plant is taken to be worth this many of its best blooms. */
  private static final double MEALS_FROM_A_PLANT = 3.5;

  /** With this many plants known, another is worth half as much as the first. */
  private static final double ENOUGH_PLANTS = 5;

  /** An agent that is short of energy cannot afford to be curious. */
  private static final double MOST_SHARE_A_SQUARE = 0.002;

  /** What a meal at one more plant usually takes. */
  private static final int ENERGY_TO_FETCH = 25;

  private static final double TURNS_TO_FETCH = 10;

  private static final int GUESSED_BLOOM = 50;
  private static final int LOOKOUTS = 12;

  /** A route to a pose with a new view, and the worth of that view. */
  record Lookout(Route route, double worth) {}

  private Exploration() {}

  /** The energy that it is worth paying to see one new square. */
  static double curiosity(KnownMap map) {
    double blooms = 0;
    double squares = 0;
    for (KnownPlant plant : map.plants.values()) {
      double bloom = worthOfAnother(plant.cycle);
      blooms += bloom;
      squares += bloom * bloom;
    }
    // Counted so that weeds among rich plants add little.
    double plants = blooms == 0 ? 0 : blooms * blooms / squares;

    double finds = MEALS_FROM_A_PLANT * blooms / (1 + plants / ENOUGH_PLANTS) / map.squaresSeen();
    return hope(map) / map.squaresSeen() + Math.min(finds, MOST_SHARE_A_SQUARE * map.energy);
  }

  /** What it will pay to find a type of plant that it has not seen, less once it has seen any. */
  private static double hope(KnownMap map) {
    double hope = LEAST_HOPE + SEARCH_SHARE * map.energy;
    return map.energy < RESERVE_SHARE * map.firstEnergy
        ? 0
        : map.plants.isEmpty() ? hope + HOPE_A_TURN * map.turn : hope / HOPE_LOST;
  }

  /** One plant that blooms again at once keeps the agent as busy as any number would. */
  private static double worthOfAnother(PlantCycle cycle) {
    double need = cycle.isKnown() ? Math.min(1, cycle.bestAge() / TURNS_TO_FETCH) : 1;
    return need * Math.max(0, promiseOf(cycle) - ENERGY_TO_FETCH);
  }

  /** The best bloom of a type, or a guess if none has been seen. */
  static int promiseOf(PlantCycle cycle) {
    return cycle.richest() == 0 && !cycle.isKnown() ? GUESSED_BLOOM : cycle.richest();
  }

  /** The nearest few poses whose view repays the way there. */
  static List<Lookout> lookouts(KnownMap map, double curiosity) {
    List<Lookout> lookouts = new ArrayList<>();
    int widestView = AgentWorld.SIGHT_ROWS * (AgentWorld.SIGHT_ROWS + 2);
    double budget = Math.min(curiosity * widestView, map.energy / 4.0);
    Route.search(
        map.pose,
        map::isOpen,
        1,
        route -> {
          if (route.turns() > 0 && route.energy() <= budget) {
            double worth = curiosity * map.unseenFrom(route.end());
            if (worth > route.extraEnergy()) {
              lookouts.add(new Lookout(route, worth));
            }
          }
          return lookouts.size() == LOOKOUTS || route.energy() > budget;
        });
    return lookouts;
  }
}
