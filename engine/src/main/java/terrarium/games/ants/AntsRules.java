package terrarium.games.ants;

import terrarium.game.Arena;
import terrarium.game.Rules;
import terrarium.game.Setup;
import terrarium.world.World;

/** One match of Ants. */
final class AntsRules implements Rules {
  private final Arena<AntsView, Brain> arena;
  private final World world;
  private final int rounds;
  private final boolean traced;
  private final BrainTable brains;
  private final BrainInterpreter interpreter;

  AntsRules(Arena<AntsView, Brain> arena) {
    this.arena = arena;
    world = arena.world();
    Setup setup = arena.setup();
    rounds = setup.settings().number(Ants.ROUNDS);
    traced = setup.settings().isOn(Ants.TRACE);
    Terrain terrain =
        setup
            .settings()
            .file(Ants.WORLD)
            .map(Terrain::read)
            .orElseGet(() -> Terrain.random(setup.seed()));
    brains = new BrainTable(arena);
    Grid grid = new Grid(terrain, world);
    interpreter =
        new BrainInterpreter(
            grid, new Colonies(world, grid), brains.code, new ContestRandom(setup.seed()));
  }

  @Override
  public void tick() {
    takeBrain(Colour.RED);
    takeBrain(Colour.BLACK);
    interpreter.playRound(world.tick());
    if (traced) {
      interpreter.trace(world.tick());
    }
  }

  private void takeBrain(Colour colour) {
    int seat = colour.ordinal();
    if (arena.isNewcomer(seat)) {
      arena.ask(seat, seat, () -> new AntsView(colour), brains::write);
    }
    if (brains.load(seat)) {
      interpreter.restart(seat);
    }
  }

  @Override
  public boolean isOver() {
    return world.tick() >= rounds;
  }
}
