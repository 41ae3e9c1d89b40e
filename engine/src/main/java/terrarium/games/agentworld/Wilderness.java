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
final class Wilderness implements Rules {
  final Land land;
  final Agents agents;
  final Flora flora;
  final Predators predators;
  private final Arena<AgentView, AgentAction> arena;
  private final World world;
  private final Column choices;
  private final int turns;

  Wilderness(Arena<AgentView, AgentAction> arena) {
    this.arena = arena;
    world = arena.world();
    choices = world.actions().column(AgentSchema.CHOICE);
    Setup setup = arena.setup();
    Environment environment = Environment.of(setup);
    turns = environment.turns();
    land = new Land(environment.width(), environment.height());
    Table grid = world.table(AgentSchema.GRID);
    grid.add(0);
    grid.column(AgentSchema.WIDTH).set(0, environment.width());
    grid.column(AgentSchema.HEIGHT).set(0, environment.height());

    agents = new Agents(world, land, setup.seats());
    Rng places = setup.stream("agents", 0);
    for (int agent = 0; agent < setup.seats(); agent++) {
      land.putAnywhere(agents, agent, places);
      agents.facing.set(agent, places.nextInt(Compass.ALL.size()));
      agents.energy.set(agent, environment.energy());
    }
    agents.scoreSurvivors();
    predators = new Predators(world, environment, land, agents, setup.stream("predators", 0));
    predators.release();
    flora = new Flora(world, environment);
    flora.sow(land, setup.stream("plants", 0));
  }

  @Override
  public void tick() {
    arena.askAll(this::viewOf, this::write);
    agents.forgetExperiences();
    new Deeds(
            land,
            agents,
            flora,
            IntStream.range(0, agents.seats()).mapToObj(this::actionOf).toList())
        .resolve();
    predators.act();
    predators.relocateTheOld();
    flora.grow();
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
      arena.refuse(agent, agent, AgentSchema.Refusal.INVALID_ACTION);
    }
    return action;
  }

  @Nullable AgentView viewOf(int agent) {
    if (!agents.table.has(agent)) {
      return null;
    }
    Compass ahead = agents.facing(agent);
    Compass right = ahead.turned(1);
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

  private Percept percept(int x, int y, Compass looking) {
    if (land.isEmpty(x, y) || !land.contains(x, y)) {
      return land.contains(x, y) ? Percept.EMPTY : Percept.BARRIER;
    }
    int plant = land.idAt(flora, x, y);
    if (plant != Field.NONE) {
      return new Percept.Vegetation(flora.type.get(plant), flora.bloom.get(plant));
    }
    int agent = land.idAt(agents, x, y);
    if (agent == Field.NONE) {
      return new Percept.Predator(predators.type.get(land.idAt(predators, x, y)));
    }
    int strength = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(agents.energy.get(agent));
    return new Percept.Rival(
        agent,
        strength,
        Percept.Facing.values()[agents.facing(agent).turned(-looking.ordinal()).ordinal()]);
  }
}
