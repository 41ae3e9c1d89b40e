package terrarium.samples.agentworld;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import terrarium.games.agentworld.Agent;
import terrarium.games.agentworld.AgentAction;
import terrarium.games.agentworld.AgentView;
import terrarium.games.agentworld.AgentWorld;
import terrarium.games.agentworld.Experience;

/**
 * Goes to whichever harvest gives most for its time and travel, explores when none is good, and
 * flees what hurts.
 */
final class Champion implements Agent {
  private static final int FARTHEST_STEPS = 14;
  private static final int HARMLESS_DAMAGE = 12;
  private static final int PREDATOR_SIGHT = 4;
  private static final int DASHES = 2;

  /** A walk is worth more than its first harvest, because the agent can stay for those after. */
  private static final int STAY_TURNS = 60;

  /** A square that can be reached, and the first direction to take for it. */
  private record Route(Square end, int steps, int firstDirection) {}

  private record Plan(double worth, Route route, int plantDirection, int harvestTurn) {}

  private final KnownMap map = new KnownMap();
  private final Map<Integer, Integer> damages = new HashMap<>();
  private @Nullable Square threat;
  private int dashesLeft;

  @Override
  public AgentAction act(AgentView view) {
    map.update(view);
    noticeThreats(view);
    if (dashesLeft > 0 && threat != null) {
      return flee(threat);
    }
    List<Route> routes = routes();
    Plan best = null;
    for (Route route : routes) {
      for (int direction = 0; direction < Square.DIRECTIONS; direction++) {
        Plan plan = plan(route, direction);
        best = plan != null && (best == null || plan.worth() > best.worth()) ? plan : best;
      }
    }
    return best != null && best.worth() > 0 ? follow(best) : explore(routes, view.energy());
  }

  private void noticeThreats(AgentView view) {
    for (Experience event : view.events()) {
      if (event instanceof Experience.Attacked attack) {
        damages.put(attack.type(), -attack.change());
        if (-attack.change() > HARMLESS_DAMAGE) {
          threat = map.here;
          dashesLeft = DASHES;
        }
      }
    }
    map.predators.forEach(
        (square, type) -> {
          if (damages.getOrDefault(type, 0) > 4 * HARMLESS_DAMAGE
              && square.stepsTo(map.here) <= PREDATOR_SIGHT) {
            threat = square;
            dashesLeft = DASHES;
          }
        });
  }

  private AgentAction flee(Square from) {
    int best = map.facing;
    double most = Double.NEGATIVE_INFINITY;
    for (int direction = 0; direction < Square.DIRECTIONS; direction++) {
      int run = 0;
      while (run < DASHES * AgentWorld.LONGEST_MOVE
          && isPassable(map.here.toward(direction, run + 1))) {
        run++;
      }
      double gain =
          run == 0
              ? -99
              : map.here.toward(direction, run).stepsTo(from) + (direction == map.facing ? 2.5 : 0);
      best = gain > most ? direction : best;
      most = Math.max(most, gain);
    }
    dashesLeft -= best == map.facing ? 1 : 0;
    return facing(best, AgentAction.MOVE_PASSIVE_3);
  }

  private boolean isPassable(Square square) {
    return map.isOpen(square) || map.isUnseen(square);
  }

  /** Breadth first, and straight on before any turn. */
  private List<Route> routes() {
    List<Route> routes = new ArrayList<>(List.of(new Route(map.here, 0, map.facing)));
    Set<Square> reached = new HashSet<>(Set.of(map.here));
    for (int next = 0; next < routes.size() && routes.get(next).steps() < FARTHEST_STEPS; next++) {
      Route route = routes.get(next);
      for (int quarters = 0; quarters < Square.DIRECTIONS; quarters++) {
        int direction = (route.firstDirection() + quarters) % Square.DIRECTIONS;
        Square square = route.end().toward(direction, 1);
        if (map.isOpen(square) && reached.add(square)) {
          routes.add(
              new Route(
                  square,
                  route.steps() + 1,
                  route.steps() == 0 ? direction : route.firstDirection()));
        }
      }
    }
    return routes;
  }

  private @Nullable Plan plan(Route route, int direction) {
    Square square = route.end().toward(direction, 1);
    KnownPlant patch = map.patches.get(square);
    if (patch == null) {
      return null;
    }
    int turns =
        (route.firstDirection() == map.facing ? 0 : 1)
            + (direction == route.firstDirection() ? 0 : 1);
    int arrival = map.turn + route.steps() + turns;
    int harvest = patch.isTimed() ? patch.nextHarvest(arrival) : arrival + patch.cycle.length() / 2;
    double bloom =
        patch.cycle.richest() == 0
            ? 2.0 * AgentWorld.STEP_COST * AgentWorld.SIGHT_ROWS
            : patch.isTimed() && patch.cycle.isKnown()
                ? patch.bloomAt(harvest)
                : patch.cycle.richest();
    double gain =
        (route.steps() > 0 && map.isContested(square) ? bloom / 4 : bloom)
            - AgentWorld.EAT_COST
            - turns * AgentWorld.TURN_COST
            - route.steps() * AgentWorld.STEP_COST;
    double settled =
        Math.min(0, gain) / STAY_TURNS
            + Math.max(0, patch.cycle.bestYield()) * (map.isContested(square) ? 0.1 : 0.3);
    return new Plan(
        Math.max(0, gain) / (harvest - map.turn + 2) + settled, route, direction, harvest);
  }

  private AgentAction follow(Plan plan) {
    if (plan.route().steps() > 0) {
      return facing(plan.route().firstDirection(), AgentAction.MOVE_PASSIVE_1);
    }
    Square square = map.here.toward(plan.plantDirection(), 1);
    KnownPlant patch = requireNonNull(map.patches.get(square));
    boolean ripe = patch.cycle.isKnown() ? plan.harvestTurn() <= map.turn : patch.falling;
    boolean eats = patch.bloom > AgentWorld.EAT_COST && (ripe || map.isContested(square));
    return facing(plan.plantDirection(), eats ? AgentAction.EAT_AGGRESSIVE : AgentAction.STAY);
  }

  /** In a world where it has seen nothing to eat, it soon stops paying to look. */
  private AgentAction explore(List<Route> routes, int energy) {
    boolean hopeful = !map.patches.isEmpty() || (long) map.turn * AgentWorld.STEP_COST * 6 < energy;
    for (Route route : hopeful ? routes : routes.subList(0, 1)) {
      for (int quarters = 0; quarters < Square.DIRECTIONS; quarters++) {
        int direction = (route.firstDirection() + quarters) % Square.DIRECTIONS;
        if (map.isUnseen(route.end().toward(direction, route.steps() == 0 ? 2 : 1))) {
          return facing(
              route.steps() == 0 ? direction : route.firstDirection(), AgentAction.MOVE_PASSIVE_1);
        }
      }
    }
    return AgentAction.STAY;
  }

  /** The action if the agent faces that way, and otherwise the turn toward it. */
  private AgentAction facing(int direction, AgentAction action) {
    int quarters = Math.floorMod(direction - map.facing, Square.DIRECTIONS);
    map.facing = direction;
    return List.of(action, AgentAction.TURN_RIGHT, AgentAction.TURN_AROUND, AgentAction.TURN_LEFT)
        .get(quarters);
  }
}
