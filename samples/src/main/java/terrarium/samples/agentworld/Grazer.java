package terrarium.samples.agentworld;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.games.agentworld.Agent;
import terrarium.games.agentworld.AgentAction;
import terrarium.games.agentworld.AgentView;
import terrarium.games.agentworld.AgentWorld;
import terrarium.games.agentworld.Experience;
import terrarium.games.agentworld.Percept;
import terrarium.player.Seat;

/**
 * Eats what is ripe in front of it, walks to what is ripe nearby, and otherwise waits by a plant.
 */
final class Grazer implements Agent {
  private static final int ROWS_HEEDED = 3;

  private Rng random = new Rng(0);

  /** A plant that was just ahead and to one side is beside the agent after one step. */
  private @Nullable AgentAction nextTurn;

  @Override
  public void start(Seat seat) {
    random = seat.random();
  }

  @Override
  public AgentAction act(AgentView view) {
    Percept front = view.at(1, 0);
    AgentAction turn = nextTurn;
    nextTurn = null;
    if (view.events().stream().anyMatch(Experience.Attacked.class::isInstance)) {
      return front instanceof Percept.Empty ? AgentAction.MOVE_PASSIVE_3 : AgentAction.TURN_RIGHT;
    }
    if (front instanceof Percept.Vegetation) {
      return isRipe(front, 1) ? AgentAction.EAT_PASSIVE : AgentAction.STAY;
    }
    if (turn != null) {
      return turn;
    }
    if (!(front instanceof Percept.Empty)) {
      return AgentAction.TURN_RIGHT;
    }
    return seesRipe(view) || random.nextInt(3) == 0 ? step(view) : AgentAction.STAY;
  }

  private AgentAction step(AgentView view) {
    nextTurn =
        view.at(1, -1) instanceof Percept.Vegetation
            ? AgentAction.TURN_LEFT
            : view.at(1, 1) instanceof Percept.Vegetation ? AgentAction.TURN_RIGHT : null;
    return AgentAction.MOVE_PASSIVE_1;
  }

  private static boolean seesRipe(AgentView view) {
    return IntStream.rangeClosed(1, ROWS_HEEDED)
        .anyMatch(
            row -> view.percepts().get(row - 1).stream().anyMatch(square -> isRipe(square, row)));
  }

  private static boolean isRipe(Percept square, int steps) {
    return square instanceof Percept.Vegetation plant
        && plant.bloom() > AgentWorld.EAT_COST + AgentWorld.STEP_COST * steps;
  }
}
