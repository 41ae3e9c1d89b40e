package terrarium.games.agentworld;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Arena;
import terrarium.game.Rng;
import terrarium.game.Rules;
import terrarium.game.Setup;
import terrarium.world.Column;
import terrarium.world.Field;
import terrarium.world.Table;
import terrarium.world.World;

/** One match of AgentWorld. */
final class AgentWorldRules implements Rules {
  final Grid grid;
  final Agents agents;
  final Plants plants;
  final Predators predators;
  private final Arena<AgentView, AgentAction> arena;
  private final World world;
  private final Column choices;
  private final int turns;

  AgentWorldRules(Arena<AgentView, AgentAction> arena) {
    this.arena = arena;
    world = arena.world();
    choices = world.actions().column(AgentWorldSchema.CHOICE);
    Setup setup = arena.setup();
    Environment environment = Environment.of(setup);
    turns = environment.turns();
    grid = new Grid(environment.width(), environment.height(), setup.rulesVersion());
    Table size = world.table(AgentWorldSchema.GRID);
    size.add(0);
    size.column(AgentWorldSchema.WIDTH).set(0, environment.width());
    size.column(AgentWorldSchema.HEIGHT).set(0, environment.height());

    agents = new Agents(world, grid, setup.seats());
    Rng places = setup.stream("agents", 0);
    for (int agent = 0; agent < setup.seats(); agent++) {
      grid.putAnywhere(agents, agent, places);
      agents.facing.set(agent, places.nextInt(Direction.ALL.size()));
      agents.energy.set(agent, environment.energy());
    }
    agents.scoreSurvivors();
    predators = new Predators(world, environment, grid, agents, setup.stream("predators", 0));
    predators.release();
    plants = new Plants(world, environment);
    plants.sow(grid, setup.stream("plants", 0));
  }

  @Override
  public void tick() {
    arena.askAll(this::viewOf, this::write);
    agents.forgetExperiences();
    new ActionResolver(
            grid,
            agents,
            plants,
            IntStream.range(0, agents.seats()).mapToObj(this::actionOf).toList())
        .resolve();
    predators.act();
    predators.relocateTheOld();
    plants.grow();
    agents.scoreSurvivors();
  }

  @Override
  public boolean isOver() {
    return world.tick() >= turns || agents.table.count() == 0;
  }

  private void write(int seat, int agent, AgentAction action) {
    if (action != AgentAction.STAY) {
      arena.addAction(seat, agent);
      choices.set(agent, action);
    }
  }

  private AgentAction actionOf(int agent) {
    AgentAction action =
        world.actions().has(agent) && agents.table.has(agent)
            ? AgentAction.ALL.get(choices.get(agent))
            : AgentAction.STAY;
    if (action == AgentAction.INVALID) {
      arena.refuse(agent, agent, AgentWorldSchema.Refusal.INVALID_ACTION);
    }
    return action;
  }

  @Nullable AgentView viewOf(int agent) {
    if (!agents.table.has(agent)) {
      return null;
    }
    Direction ahead = agents.facing(agent);
    Direction right = ahead.turned(1);
    List<List<Percept>> rows = new ArrayList<>();
    for (int row = 1; row <= AgentWorld.SIGHT_ROWS; row++) {
      Percept[] squares = new Percept[2 * row + 1];
      for (int side = -row; side <= row; side++) {
        squares[row + side] =
            percept(
                agents.x.get(agent) + row * ahead.dx + side * right.dx,
                agents.y.get(agent) + row * ahead.dy + side * right.dy,
                ahead);
      }
      rows.add(List.of(squares));
    }
    return new AgentView(agents.energy.get(agent), agents.experiences(agent), List.copyOf(rows));
  }

  private Percept percept(int x, int y, Direction looking) {
    if (grid.isEmpty(x, y) || !grid.contains(x, y)) {
      return grid.contains(x, y) ? Percept.EMPTY : Percept.BARRIER;
    }
    int plant = grid.idAt(plants, x, y);
    if (plant != Field.NONE) {
      return new Percept.Vegetation(plants.type.get(plant), plants.bloom.get(plant));
    }
    int agent = grid.idAt(agents, x, y);
    if (agent == Field.NONE) {
      return new Percept.Predator(predators.type.get(grid.idAt(predators, x, y)));
    }
    int strength = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(agents.energy.get(agent));
    return new Percept.Rival(
        agent,
        strength,
        Percept.Facing.values()[agents.facing(agent).turned(-looking.ordinal()).ordinal()]);
  }
}
