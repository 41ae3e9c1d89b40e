package terrarium.games.agentworld;

import java.util.List;
import terrarium.game.Rng;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.World;

/** How predators hunt, wander and reappear. */
final class Predators extends PositionColumns {
  /** How much an agent draws a predator from each row of a cone. */
  private static final int[] LURE_BY_ROW = {0, 16, 9, 4, 1};

  final Column type = table.column(AgentWorldSchema.TYPE);
  private final Column age = table.column(AgentWorldSchema.AGE);
  private final List<Environment.PredatorType> types;
  private final Grid grid;
  private final Agents agents;
  private final Rng random;

  Predators(World world, Environment environment, Grid grid, Agents agents, Rng random) {
    super(world, AgentWorldSchema.PREDATOR);
    types = environment.predators();
    this.grid = grid;
    this.agents = agents;
    this.random = random;
  }

  void release() {
    for (int kind = 0; kind < types.size(); kind++) {
      for (int instance = 0; instance < types.get(kind).instances(); instance++) {
        int predator = table.count();
        grid.putAnywhere(this, predator, random);
        type.set(predator, kind);
        table.column(AgentWorldSchema.NAME).set(predator, kind);
        age.set(predator, random.nextInt(types.get(kind).lifeSpan()));
      }
    }
  }

  void act() {
    for (int predator = 0; predator < table.count(); predator++) {
      if (!attack(predator)) {
        Direction way = bestWay(predator);
        if (grid.isEmpty(x.get(predator) + way.dx, y.get(predator) + way.dy)) {
          grid.step(this, predator, way);
        }
      }
    }
  }

  void relocateTheOld() {
    for (int predator = 0; predator < table.count(); predator++) {
      age.add(predator, 1);
      if (age.get(predator) >= types.get(type.get(predator)).lifeSpan()) {
        age.set(predator, 0);
        grid.lift(this, predator);
        grid.putAnywhere(this, predator, random);
      }
    }
  }

  private boolean attack(int predator) {
    boolean attacked = false;
    for (Direction way : Direction.ALL) {
      int agent = grid.idAt(agents, x.get(predator) + way.dx, y.get(predator) + way.dy);
      if (agent != Field.NONE) {
        int damage = types.get(type.get(predator)).damage();
        agents.undergo(
            agent,
            new Experience.Attacked(type.get(predator), -damage),
            AgentWorldSchema.ATTACKED,
            agent,
            predator,
            damage);
        agents.pay(agent, damage);
        attacked = true;
      }
    }
    return attacked;
  }

  /** A cone off the grid holds nobody, so it is never the best. */
  private Direction bestWay(int predator) {
    int[] lures = new int[Direction.ALL.size()];
    for (int agent = 0; agent < agents.seats(); agent++) {
      int dx = agents.x.get(agent) - x.get(predator);
      int dy = agents.y.get(agent) - y.get(predator);
      int row = Math.max(Math.abs(dx), Math.abs(dy));
      if (row < LURE_BY_ROW.length && agents.table.has(agent)) {
        for (Direction way : Direction.ALL) {
          lures[way.ordinal()] += dx * way.dx + dy * way.dy == row ? LURE_BY_ROW[row] : 0;
        }
      }
    }
    int best = 0;
    for (int way = 1; way < lures.length; way++) {
      best = lures[way] > lures[best] ? way : best;
    }
    return Direction.ALL.get(lures[best] > 0 ? best : random.nextInt(lures.length));
  }
}
