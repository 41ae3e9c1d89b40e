package terrarium.samples.agentworld;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import terrarium.games.agentworld.AgentWorld;

/**
 * Finds a good series of meals by beam search: of the series that end in each turn, it keeps the
 * best few, and extends each by a meal at every plant nearby.
 */
final class HarvestPlanner {
  private static final int BEAM_WIDTH = 3;
  private static final int PLANTS_NEARBY = 10;

  private static final int SHORTEST_HORIZON_TURNS = 30;
  private static final int LONGEST_HORIZON_TURNS = 200;
  private static final double HORIZON_CYCLES = 2.8;

  /** A gain at the horizon counts this much, since rivals and predators may spoil it. */
  private static final double LAST_WEIGHT = 0.3;

  /** A plant with a low yield, and under this share of the richest bloom, is a weed. */
  private static final double WEED_SHARE = 0.15;

  /** The routes between plants are found again once this many times as many are known. */
  private static final double MAP_GROWTH = 1.2;

  /** No weed is worth a longer walk. */
  private static final int WEED_TURNS = 2;

  /** With this income a turn, time is worth enough to pay for moves of two squares. */
  private static final double RATE_TO_HURRY = 30;

  private static final int HURRIED_TURN_PRICE = 15;

  /**
   * The end of a series: a route, a wait, and a meal unless the aim was only to look around.
   *
   * @param turn the first turn after it
   * @param energy the agent's by then
   * @param worth the series' gain over staying still, with later gains counting less
   */
  record Stop(
      Route route,
      @Nullable KnownPlant meal,
      int turn,
      double energy,
      double worth,
      @Nullable Stop before) {}

  /** The first stop of the best series, and that series' worth for each turn. */
  record Plan(Stop first, double rate) {}

  private record Leg(Route route, KnownPlant plant) {}

  private final KnownMap map;
  private final Map<Pose, List<Leg>> legs = new HashMap<>();
  private final List<List<Stop>> beams = new ArrayList<>();
  private double[] weights = {};
  private int plantsKnown;
  private int richest;
  private double bestYield;
  private int turnPrice = 1;

  HarvestPlanner(KnownMap map) {
    this.map = map;
  }

  /**
   * Plans from where the agent is.
   *
   * @param curiosity the energy that it is worth paying to see one new square
   */
  Plan plan(double curiosity) {
    prepare();

    Stop now = new Stop(Route.staying(map.pose), null, map.turn, map.energy, 0, null);
    legsFrom(map.pose, map::isOpen).forEach(leg -> extend(now, leg));
    Exploration.lookouts(map, curiosity).forEach(lookout -> look(now, lookout));
    Stop best = now;
    for (List<Stop> beam : beams) {
      for (Stop stop : beam) {
        best = stop.worth > best.worth ? stop : best;
        for (Leg leg : legs.computeIfAbsent(stop.route.end(), at -> legsFrom(at, map::isGround))) {
          extend(stop, leg);
        }
      }
    }
    Stop first = best;
    while (first.before != null && first.before.before != null) {
      first = first.before;
    }
    double rate = best.worth / Arrays.stream(weights).sum();
    turnPrice = rate > RATE_TO_HURRY ? HURRIED_TURN_PRICE : 1;
    return new Plan(first, rate);
  }

  private void prepare() {
    int richestNow =
        map.plants.values().stream().mapToInt(plant -> plant.cycle.richest()).max().orElse(0);
    double yieldNow =
        map.plants.values().stream().mapToDouble(plant -> plant.cycle.bestYield()).max().orElse(0);
    if (richest != richestNow
        || bestYield != yieldNow
        || map.plants.size() > plantsKnown * MAP_GROWTH) {
      plantsKnown = map.plants.size();
      richest = richestNow;
      bestYield = yieldNow;
      legs.clear();
    }
    int horizon = SHORTEST_HORIZON_TURNS;
    for (KnownPlant plant : map.plants.values()) {
      if (plant.cycle.isKnown() && plant.cycle.bestYield() >= WEED_SHARE * bestYield) {
        horizon = Math.max(horizon, (int) (HORIZON_CYCLES * plant.cycle.length()));
      }
    }
    weights = new double[Math.min(horizon, LONGEST_HORIZON_TURNS)];
    beams.clear();
    for (int turns = 0; turns < weights.length; turns++) {
      weights[turns] = StrictMath.pow(LAST_WEIGHT, turns / (double) weights.length);
      beams.add(new ArrayList<>());
    }
  }

  private boolean isWeed(KnownPlant plant) {
    return plant.cycle.richest() < WEED_SHARE * richest && plant.cycle.bestYield() <= bestYield / 2;
  }

  /** Routes to the nearest plants. Weeds count only if they are at hand. */
  private List<Leg> legsFrom(Pose start, Predicate<Square> open) {
    List<Leg> found = new ArrayList<>();
    Set<KnownPlant> nearby = new HashSet<>();
    Route.search(
        start,
        open,
        turnPrice,
        route -> {
          KnownPlant plant = map.plantAhead(route.end());
          if (plant != null && !isWeed(plant)) {
            nearby.add(plant);
          }
          if (plant != null && (!isWeed(plant) || route.turns() <= WEED_TURNS)) {
            found.add(new Leg(route, plant));
          }
          return nearby.size() > PLANTS_NEARBY;
        });
    return found;
  }

  private void look(Stop now, Exploration.Lookout lookout) {
    Route route = lookout.route();
    if (route.turns() < weights.length) {
      double worth = weights[route.turns()] * lookout.worth() - route.extraEnergy();
      offer(
          new Stop(route, null, now.turn + route.turns(), now.energy - route.energy(), worth, now));
    }
  }

  /** Tries eating on arrival, and waiting until the plant is at its best. */
  private void extend(Stop from, Leg leg) {
    KnownPlant plant = leg.plant;
    PlantCycle cycle = plant.cycle;
    int arrival = from.turn + leg.route.turns();
    if (arrival - map.turn >= weights.length || plant.isShunned(arrival)) {
      return;
    }
    Stop eaten = from;
    while (eaten != null && eaten.meal != plant) {
      eaten = eaten.before;
    }
    if (!cycle.isKnown()) {
      eat(from, leg, arrival, eaten == null ? plant.bloomAt(arrival) : 0);
      return;
    }
    // A rival that waits at a plant will not leave it to ripen.
    int age = plant.isContested() ? cycle.incubation() : cycle.bestAge();
    int ripe =
        eaten == null
            ? plant.nextTurnAtAge(age, arrival)
            : arrival + Math.floorMod(eaten.turn + age - arrival, cycle.length());
    eat(from, leg, ripe, eaten == null ? plant.bloomAt(ripe) : cycle.bloomAt(age));
    if (ripe > arrival && (!plant.isContested() || arrival == map.turn)) {
      double bloom = eaten == null ? plant.bloomAt(arrival) : cycle.bloomAt(arrival - eaten.turn);
      // Even a bare plant can be worth eating, since that tells when it will bloom.
      if (bloom > AgentWorld.EAT_COST || (eaten == null && !plant.isTimed())) {
        eat(from, leg, arrival, bloom);
      }
    }
  }

  private void eat(Stop from, Leg leg, int turn, double bloom) {
    int turns = turn + 1 - map.turn;
    double left = from.energy - leg.route.extraEnergy() - (turn - from.turn) * AgentWorld.STAY_COST;
    if (turns < weights.length && left > 0) {
      double gain = bloom - AgentWorld.EAT_COST;
      double worth =
          from.worth
              - weights[from.turn - map.turn] * leg.route.extraEnergy()
              + weights[turns] * (gain + AgentWorld.STAY_COST);
      offer(new Stop(leg.route, leg.plant, turn + 1, left + gain, worth, from));
    }
  }

  /** A beam holds one series for each last plant, so that it does not fill with near copies. */
  private void offer(Stop stop) {
    List<Stop> beam = beams.get(stop.turn - map.turn);
    if (stop.energy <= 0
        || (beam.size() == BEAM_WIDTH && stop.worth <= beam.get(BEAM_WIDTH - 1).worth)) {
      return;
    }
    beam.removeIf(other -> other.meal == stop.meal && other.worth < stop.worth);
    if (beam.stream().noneMatch(other -> other.meal == stop.meal)) {
      beam.add(stop);
      beam.sort(Comparator.comparingDouble(Stop::worth).reversed());
      beam.subList(Math.min(beam.size(), BEAM_WIDTH), beam.size()).clear();
    }
  }
}
