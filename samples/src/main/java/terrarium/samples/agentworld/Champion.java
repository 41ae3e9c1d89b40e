package terrarium.samples.agentworld;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.games.agentworld.Agent;
import terrarium.games.agentworld.AgentAction;
import terrarium.games.agentworld.AgentView;
import terrarium.games.agentworld.AgentWorld;

/**
 * Learns each type of plant by watching one through its cycle, then plans rounds that reach each
 * plant when it is ripe. It leaves its plan whenever a predator would catch it.
 */
final class Champion implements Agent {
  /** A plan is thought over at least this often. */
  private static final int LONGEST_WAIT_TURNS = 6;

  /** Knowing a type of plant is taken to be worth this many of its best blooms. */
  private static final double MEALS_FROM_A_STUDY = 6;

  /** A meal that multiplies the agent's energy by this comes before any study. */
  private static final double MEAL_BEFORE_STUDY = 1.1;

  private static final int SHORTEST_STUDY_TURNS = 15;

  private final KnownMap map = new KnownMap();
  private final KnownPredators predators = new KnownPredators(map);
  private final HarvestPlanner planner = new HarvestPlanner(map);
  private final Escape escape = new Escape(map, predators);
  private Deque<AgentAction> plan = new ArrayDeque<>();
  private AgentAction last = AgentAction.STAY;

  @Override
  public AgentAction act(AgentView view) {
    boolean news = map.update(last, view);
    predators.update(view);
    if (news || plan.isEmpty() || !Route.isClear(map.pose, plan.element(), map::isOpen)) {
      HarvestPlanner.Plan harvest = planner.plan(Exploration.curiosity(map));
      boolean hungry = harvest.first().energy() > MEAL_BEFORE_STUDY * map.energy;
      plan =
          hungry
              ? actionsFor(harvest.first())
              : study(harvest.rate()).orElseGet(() -> actionsFor(harvest.first()));
    }
    if (escape.isNeeded(plan)) {
      plan = new ArrayDeque<>(List.of(escape.bestAction()));
    }
    last = plan.remove();
    return last;
  }

  /** Goes to the nearest plant of an unknown type, if that promises more than the harvest does. */
  private Optional<Deque<AgentAction>> study(double harvestRate) {
    if (map.plants.values().stream().noneMatch(plant -> deservesStudy(plant, harvestRate))) {
      return Optional.empty();
    }
    return Route.search(
            map.pose,
            map::isOpen,
            1,
            route -> deservesStudy(map.plantAhead(route.end()), harvestRate))
        .filter(route -> route.energy() < map.energy / 2)
        .map(this::watch);
  }

  private Deque<AgentAction> watch(Route route) {
    KnownPlant plant = requireNonNull(map.plantAhead(route.end()));
    Deque<AgentAction> actions = route.actions();
    plant.cycle.turnsStudied++;
    if (actions.isEmpty()) {
      // Eating starts the cycle again, so that all of it can be timed.
      actions.add(plant.isWorthWatching() ? AgentAction.STAY : AgentAction.EAT_AGGRESSIVE);
    }
    return actions;
  }

  private boolean deservesStudy(@Nullable KnownPlant plant, double harvestRate) {
    if (plant == null
        || plant.cycle.isKnown()
        || plant.isContested()
        || plant.isShunned(map.turn)) {
      return false;
    }
    double worth = MEALS_FROM_A_STUDY * (Exploration.promiseOf(plant.cycle) - AgentWorld.EAT_COST);
    return worth / (SHORTEST_STUDY_TURNS + plant.cycle.turnsStudied) > harvestRate;
  }

  private Deque<AgentAction> actionsFor(HarvestPlanner.Stop stop) {
    Deque<AgentAction> actions = stop.route().actions();
    int wait = stop.meal() == null ? 0 : stop.turn() - 1 - map.turn - actions.size();
    if (stop.meal() == null && actions.isEmpty()) {
      wait = LONGEST_WAIT_TURNS;
    }
    actions.addAll(Collections.nCopies(Math.min(wait, LONGEST_WAIT_TURNS), AgentAction.STAY));
    if (stop.meal() != null && wait < LONGEST_WAIT_TURNS) {
      actions.add(AgentAction.EAT_AGGRESSIVE);
    }
    return actions;
  }
}
