package terrarium.games.agentworld;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import terrarium.world.Field;

/** Carries out one turn's actions, and settles conflicts over squares and plants. */
final class ActionResolver {
  private final Grid grid;
  private final Agents agents;
  private final Plants plants;
  private final List<AgentAction> actions;
  private final boolean[] finished;
  private final boolean[] fought;
  private final int[] entered;
  private final Deque<Integer> waiting = new ArrayDeque<>();
  private int pass;

  ActionResolver(Grid grid, Agents agents, Plants plants, List<AgentAction> actions) {
    this.grid = grid;
    this.agents = agents;
    this.plants = plants;
    this.actions = actions;
    finished = new boolean[actions.size()];
    fought = new boolean[actions.size()];
    entered = new int[actions.size()];
  }

  void resolve() {
    for (pass = 1; pass <= AgentWorld.LONGEST_MOVE; pass++) {
      for (int place = 0; place < actions.size(); place++) {
        attempt(pass % 2 == 1 ? actions.size() - 1 - place : place, true);
      }
      while (!waiting.isEmpty()) {
        attempt(waiting.pop(), false);
      }
    }
  }

  private boolean isDue(int agent) {
    return agents.table.has(agent) && !finished[agent] && entered[agent] < pass;
  }

  private void attempt(int agent, boolean mayWait) {
    if (!isDue(agent)) {
      return;
    }
    switch (actions.get(agent)) {
      case STAY, INVALID -> finish(agent, AgentWorld.STAY_COST);
      case TURN_LEFT -> turn(agent, -1);
      case TURN_RIGHT -> turn(agent, 1);
      case TURN_AROUND -> turn(agent, 2);
      case EAT_PASSIVE, EAT_AGGRESSIVE -> eat(agent);
      default -> move(agent, mayWait);
    }
  }

  private void turn(int agent, int quarters) {
    agents.facing.set(agent, agents.facing(agent).turned(quarters));
    finish(agent, AgentWorld.TURN_COST);
  }

  private void move(int agent, boolean mayWait) {
    int x = agents.aheadX(agent);
    int y = agents.aheadY(agent);
    int inTheWay = grid.idAt(agents, x, y);
    if (grid.isEmpty(x, y)) {
      List<Integer> contenders =
          agents.facing(x, y, other -> isDue(other) && actions.get(other).squares() > 0);
      int winner = contenders.size() == 1 ? agent : victor(contenders);
      contenders.forEach(
          other -> {
            if (other == winner) {
              advance(other);
            } else {
              stop(other);
            }
          });
    } else if (mayWait && inTheWay != Field.NONE && actions.get(inTheWay).squares() > 0) {
      waiting.push(agent);
    } else {
      stop(agent);
    }
  }

  private void advance(int agent) {
    grid.step(agents, agent, agents.facing(agent));
    entered[agent]++;
    agents.pay(agent, AgentWorld.STEP_COST * entered[agent]);
    if (entered[agent] == actions.get(agent).squares()) {
      stop(agent);
    }
  }

  private void stop(int agent) {
    if (agents.table.has(agent)) {
      agents.undergo(
          agent,
          new Experience.Moved(entered[agent]),
          AgentWorldSchema.MOVED,
          agent,
          entered[agent]);
      finish(agent, entered[agent] == 0 ? AgentWorld.STAY_COST : 0);
    }
  }

  private void eat(int agent) {
    int plant = grid.idAt(plants, agents.aheadX(agent), agents.aheadY(agent));
    if (plant == Field.NONE) {
      finish(agent, AgentWorld.STAY_COST);
      return;
    }
    List<Integer> contenders =
        agents.facing(
            plants.x.get(plant),
            plants.y.get(plant),
            other -> isDue(other) && actions.get(other).eats());
    boolean shared = contenders.stream().noneMatch(other -> actions.get(other).isAggressive());
    int winner = victor(contenders);
    int gain = -Math.floorDiv(-plants.bloom.get(plant), shared ? contenders.size() : 1);
    for (int other : contenders) {
      if (shared || other == winner) {
        plants.restart(plant);
        agents.undergo(
            other,
            new Experience.Ate(plants.type.get(plant), gain),
            AgentWorldSchema.ATE,
            other,
            plant,
            gain);
        agents.pay(other, -gain);
      }
      finish(other, AgentWorld.EAT_COST);
    }
  }

  /**
   * The aggressive contender that gets its way, after a fight if need be; {@link Field#NONE} if
   * none does.
   */
  private int victor(List<Integer> contenders) {
    List<Integer> aggressive =
        contenders.stream().filter(agent -> actions.get(agent).isAggressive()).toList();
    if (aggressive.size() < 2) {
      return aggressive.isEmpty() ? Field.NONE : aggressive.get(0);
    }
    aggressive.forEach(agent -> fought[agent] = true);
    return agents.fight(aggressive);
  }

  /** A fight's cost takes the place of this one. */
  private void finish(int agent, int cost) {
    finished[agent] = true;
    agents.pay(agent, fought[agent] ? 0 : cost);
  }
}
