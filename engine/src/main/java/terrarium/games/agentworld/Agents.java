package terrarium.games.agentworld;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import terrarium.world.Column;
import terrarium.world.EventKind;
import terrarium.world.Field;
import terrarium.world.World;

/** The agents, their energy and what they have been through in this turn. */
final class Agents extends PositionColumns {
  final Column facing = table.column(AgentWorldSchema.FACING);
  final Column energy = table.column(AgentWorldSchema.ENERGY);
  private final World world;
  private final Grid grid;
  private final List<Deque<Experience>> experiences;

  Agents(World world, Grid grid, int seats) {
    super(world, AgentWorldSchema.AGENT.name());
    this.world = world;
    this.grid = grid;
    experiences = Stream.<Deque<Experience>>generate(ArrayDeque::new).limit(seats).toList();
  }

  int seats() {
    return experiences.size();
  }

  Direction facing(int agent) {
    return Direction.ALL.get(facing.get(agent));
  }

  int aheadX(int agent) {
    return x.get(agent) + facing(agent).dx;
  }

  int aheadY(int agent) {
    return y.get(agent) + facing(agent).dy;
  }

  /** The living agents that face a square and pass a test, by descending id. */
  List<Integer> facing(int atX, int atY, IntPredicate test) {
    List<Integer> found = new ArrayList<>();
    for (Direction way : Direction.ALL) {
      int agent = grid.idAt(this, atX - way.dx, atY - way.dy);
      if (agent != Field.NONE && facing(agent) == way && test.test(agent)) {
        found.add(agent);
      }
    }
    found.sort(Comparator.reverseOrder());
    return found;
  }

  void undergo(int agent, Experience experience, EventKind kind, int... values) {
    experiences.get(agent).addFirst(experience);
    world.emit(kind, values);
  }

  List<Experience> experiences(int agent) {
    return List.copyOf(experiences.get(agent));
  }

  void forgetExperiences() {
    experiences.forEach(Deque::clear);
  }

  /** Takes energy from an agent, if it is alive. It dies the moment it has none. */
  void pay(int agent, int cost) {
    if (table.has(agent)) {
      energy.add(agent, -cost);
      if (energy.get(agent) <= 0) {
        world.emit(AgentWorldSchema.DIED, agent, x.get(agent), y.get(agent));
        world.scores().set(agent, world.tick() - 1);
        grid.lift(this, agent);
        table.remove(agent);
      }
    }
  }

  /**
   * Each pays for each opponent. Returns the one left with strictly the most energy, or {@link
   * Field#NONE}.
   */
  int fight(List<Integer> fighters) {
    for (int agent : fighters) {
      for (int opponent : fighters) {
        if (opponent != agent) {
          undergo(
              agent,
              new Experience.Fought(opponent, -AgentWorld.FIGHT_COST),
              AgentWorldSchema.FOUGHT,
              agent,
              opponent);
        }
      }
      pay(agent, AgentWorld.FIGHT_COST * (fighters.size() - 1));
    }
    int most = fighters.stream().mapToInt(energy::get).max().orElseThrow();
    List<Integer> strongest = fighters.stream().filter(agent -> energy.get(agent) == most).toList();
    return strongest.size() == 1 ? strongest.get(0) : Field.NONE;
  }

  void scoreSurvivors() {
    for (int agent = 0; agent < seats(); agent++) {
      if (table.has(agent)) {
        world.scores().set(agent, world.tick() + energy.get(agent));
      }
    }
  }
}
