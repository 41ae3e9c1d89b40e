package terrarium.samples.agentworld;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import terrarium.games.agentworld.AgentAction;
import terrarium.games.agentworld.AgentWorld;

/** A way to a pose, as its last action and the route before that. */
record Route(Pose end, int turns, int energy, AgentAction last, @Nullable Route before) {
  static final List<AgentAction> MOTIONS =
      List.of(
          AgentAction.MOVE_PASSIVE_1,
          AgentAction.MOVE_PASSIVE_2,
          AgentAction.MOVE_PASSIVE_3,
          AgentAction.TURN_LEFT,
          AgentAction.TURN_RIGHT,
          AgentAction.TURN_AROUND);

  /** No route strays more rows than this from its start. */
  private static final int RANGE = 24;

  private static final int SPAN = 2 * RANGE + 1;

  static Route staying(Pose pose) {
    return new Route(pose, 0, 0, AgentAction.STAY, null);
  }

  /**
   * Finds the cheapest route to each pose in turn, by Dijkstra's method, until one is the goal.
   *
   * @param turnPrice the energy that it is worth paying to arrive one turn sooner
   */
  static Optional<Route> search(
      Pose start, Predicate<Square> open, int turnPrice, Predicate<Route> goal) {
    PriorityQueue<Route> queue =
        new PriorityQueue<>((a, b) -> a.price(turnPrice) - b.price(turnPrice));
    queue.add(staying(start));
    Route[] cheapest = new Route[SPAN * SPAN * Square.DIRECTIONS];
    cheapest[indexOf(start, start)] = queue.element();
    while (!queue.isEmpty()) {
      Route route = queue.remove();
      if (route.price(turnPrice) > cheapest[indexOf(route.end, start)].price(turnPrice)) {
        continue;
      }
      if (goal.test(route)) {
        return Optional.of(route);
      }
      for (AgentAction motion : MOTIONS) {
        Route next = route.then(motion);
        if (next.end.square().rowsTo(start.square()) <= RANGE) {
          int index = indexOf(next.end, start);
          if ((cheapest[index] == null || next.price(turnPrice) < cheapest[index].price(turnPrice))
              && isClear(route.end, motion, open)) {
            cheapest[index] = next;
            queue.add(next);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static int indexOf(Pose pose, Pose start) {
    int column = pose.square().x() - start.square().x() + RANGE;
    int row = pose.square().y() - start.square().y() + RANGE;
    return (row * SPAN + column) * Square.DIRECTIONS + pose.facing();
  }

  private int price(int turnPrice) {
    return energy + turnPrice * turns;
  }

  static boolean isClear(Pose from, AgentAction action, Predicate<Square> open) {
    for (int squares = 1; squares <= action.squares(); squares++) {
      if (!open.test(from.square().toward(from.facing(), squares))) {
        return false;
      }
    }
    return true;
  }

  static int costOf(AgentAction action) {
    return switch (action) {
      case STAY, INVALID -> AgentWorld.STAY_COST;
      case EAT_PASSIVE, EAT_AGGRESSIVE -> AgentWorld.EAT_COST;
      case TURN_LEFT, TURN_RIGHT, TURN_AROUND -> AgentWorld.TURN_COST;
      default -> AgentWorld.STEP_COST * action.squares() * (action.squares() + 1) / 2;
    };
  }

  private Route then(AgentAction action) {
    return new Route(end.after(action), turns + 1, energy + costOf(action), action, this);
  }

  /** What it costs beyond staying still for as long. */
  int extraEnergy() {
    return energy - turns * AgentWorld.STAY_COST;
  }

  Deque<AgentAction> actions() {
    Deque<AgentAction> actions = new ArrayDeque<>();
    for (Route route = this; route.before != null; route = route.before) {
      actions.addFirst(route.last);
    }
    return actions;
  }
}
