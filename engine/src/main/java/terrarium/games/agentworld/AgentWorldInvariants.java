package terrarium.games.agentworld;

import java.util.BitSet;
import java.util.List;
import terrarium.game.Breach;
import terrarium.game.Invariant;
import terrarium.world.Column;
import terrarium.world.Event;
import terrarium.world.Schema;
import terrarium.world.Table;
import terrarium.world.World;

/** What is always true of an AgentWorld. */
final class AgentWorldInvariants {
  private static final int[] MOVE_COSTS = {0, 10, 30, 60};

  private final Environment environment;
  private final World world;
  private final PositionColumns agents;
  private final PositionColumns plants;
  private final PositionColumns predators;
  private final Column facing;
  private final Column energy;
  private final BitSet taken = new BitSet();

  AgentWorldInvariants(Environment environment, World world) {
    this.environment = environment;
    this.world = world;
    agents = new PositionColumns(world, AgentWorldSchema.AGENT.name());
    plants = new PositionColumns(world, AgentWorldSchema.PLANT);
    predators = new PositionColumns(world, AgentWorldSchema.PREDATOR);
    facing = agents.table.column(AgentWorldSchema.FACING);
    energy = agents.table.column(AgentWorldSchema.ENERGY);
  }

  List<Invariant> all() {
    return List.of(
        Invariant.ofState(
            "one-a-square", "Everything is on the grid, one to a square", this::oneASquare),
        Invariant.ofStep(
            "straight-moves",
            "An agent goes at most three squares a turn, straight ahead",
            this::straightMoves),
        Invariant.ofStep(
            "energy-accounts",
            "Every change of energy follows from an action or an event",
            this::energyAccounts),
        Invariant.ofStep(
            "the-dead-stay-dead",
            "No agent appears, and one leaves only by dying",
            this::theDeadStayDead),
        Invariant.ofStep(
            "same-wildlife",
            "Plants never move, and no plant or predator comes or goes",
            this::sameWildlife),
        Invariant.ofStep(
            "score",
            "A survivor has the turn plus its energy, and one that died in turn k has k - 1",
            this::score));
  }

  private void oneASquare() {
    taken.clear();
    for (PositionColumns kind : List.of(plants, predators, agents)) {
      for (int id = 0; id < kind.table.idLimit(); id++) {
        if (kind.table.has(id)) {
          int x = kind.x.get(id);
          int y = kind.y.get(id);
          if (x < 0
              || x >= environment.width()
              || y < 0
              || y >= environment.height()
              || taken.get(y * environment.width() + x)) {
            throw new Breach(
                kind.table, id, AgentWorldSchema.X, "is off the grid, or shares its square");
          }
          taken.set(y * environment.width() + x);
        }
      }
    }
  }

  private void straightMoves() {
    for (int agent = 0; agent < agents.table.idLimit(); agent++) {
      if (agents.table.has(agent)) {
        Direction way = Direction.ALL.get(facing.before(agent));
        int squares = squaresGone(agent);
        if (squares >= MOVE_COSTS.length
            || agents.x.get(agent) != agents.x.before(agent) + squares * way.dx
            || agents.y.get(agent) != agents.y.before(agent) + squares * way.dy) {
          throw new Breach(
              agents.table,
              agent,
              AgentWorldSchema.X,
              "did not go up to three squares straight ahead");
        }
      }
    }
  }

  private void energyAccounts() {
    int[] changes = new int[agents.table.idLimit()];
    boolean[] fought = new boolean[changes.length];
    for (Event event : world.events()) {
      if (event.is(AgentWorldSchema.FOUGHT)) {
        changes[event.get(AgentWorldSchema.WHO)] -= AgentWorld.FIGHT_COST;
        fought[event.get(AgentWorldSchema.WHO)] = true;
      } else if (event.is(AgentWorldSchema.ATE) || event.is(AgentWorldSchema.ATTACKED)) {
        changes[event.get(AgentWorldSchema.WHO)] +=
            (event.is(AgentWorldSchema.ATE) ? 1 : -1) * event.get(AgentWorldSchema.AMOUNT);
      }
    }
    for (int agent = 0; agent < changes.length; agent++) {
      if (agents.table.has(agent)) {
        int due =
            energy.before(agent)
                + changes[agent]
                - MOVE_COSTS[squaresGone(agent)]
                - (fought[agent] || squaresGone(agent) > 0 ? 0 : costOfStanding(agent));
        if (energy.get(agent) != due || due <= 0) {
          throw new Breach(
              agents.table,
              agent,
              AgentWorldSchema.ENERGY,
              "is " + energy.get(agent) + ", but its actions and events leave " + due);
        }
      }
    }
  }

  private int costOfStanding(int agent) {
    if (facing.get(agent) != facing.before(agent)) {
      return AgentWorld.TURN_COST;
    }
    if (world.actions().has(agent)
        && AgentAction.ALL.get(world.actions().column(AgentWorldSchema.CHOICE).get(agent)).eats()) {
      Direction way = Direction.ALL.get(facing.get(agent));
      for (int plant = 0; plant < plants.table.idLimit(); plant++) {
        if (plants.x.get(plant) == agents.x.get(agent) + way.dx
            && plants.y.get(plant) == agents.y.get(agent) + way.dy) {
          return AgentWorld.EAT_COST;
        }
      }
    }
    return AgentWorld.STAY_COST;
  }

  private void theDeadStayDead() {
    Column presence = agents.table.presence();
    for (int agent = presence.nextChanged(0); agent >= 0; agent = presence.nextChanged(agent + 1)) {
      int changed = agent;
      if (agents.table.has(agent)
          || world.events().stream()
              .noneMatch(
                  event ->
                      event.is(AgentWorldSchema.DIED)
                          && event.get(AgentWorldSchema.WHO) == changed)) {
        throw new Breach(agents.table, agent, "came to life, or left without dying");
      }
    }
  }

  private void sameWildlife() {
    requireUnchanged(
        plants.table,
        plants.table.presence(),
        plants.x,
        plants.y,
        plants.table.column(AgentWorldSchema.TYPE));
    requireUnchanged(
        predators.table, predators.table.presence(), predators.table.column(AgentWorldSchema.TYPE));
  }

  private static void requireUnchanged(Table table, Column... columns) {
    for (Column column : columns) {
      if (column.nextChanged(0) >= 0) {
        throw new Breach(table, column.nextChanged(0), "came, went, or changed what cannot change");
      }
    }
  }

  private void score() {
    for (int agent = 0; agent < world.seats().idLimit(); agent++) {
      int due =
          agents.table.has(agent)
              ? world.tick() + energy.get(agent)
              : agents.table.had(agent) ? world.tick() - 1 : world.scores().before(agent);
      if (world.scores().get(agent) != due) {
        throw new Breach(
            world.seats(),
            agent,
            Schema.SCORE,
            "is " + world.scores().get(agent) + ", and should be " + due);
      }
    }
  }

  private int squaresGone(int agent) {
    return Math.abs(agents.x.get(agent) - agents.x.before(agent))
        + Math.abs(agents.y.get(agent) - agents.y.before(agent));
  }
}
