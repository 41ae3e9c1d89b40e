package coins;

import static coins.Coins.DX;
import static coins.Coins.DY;
import static coins.Coins.SIDE;
import static coins.Coins.X;
import static coins.Coins.Y;

import java.util.stream.IntStream;
import terrarium.game.Arena;
import terrarium.game.Rng;
import terrarium.game.Rules;
import terrarium.world.Table;
import terrarium.world.World;

/** One match of Coins. */
final class CoinsRules implements Rules {
  private final Arena<Runner.View, Runner.Step> arena;
  private final World world;
  private final Table runners;
  private final Table coin;
  private final Rng random;

  CoinsRules(Arena<Runner.View, Runner.Step> arena) {
    this.arena = arena;
    world = arena.world();
    runners = world.table(Coins.RUNNER);
    coin = world.table(Coins.COIN);
    random = arena.setup().stream("board", 0);
    drop(coin, 0);
    IntStream.range(0, arena.setup().seats()).forEach(seat -> drop(runners, seat));
  }

  @Override
  public void tick() {
    arena.askAll(seat -> new Runner.View(squareOf(runners, seat), squareOf(coin, 0)), this::write);
    IntStream.range(0, runners.count()).filter(world.actions()::has).forEach(this::step);
    award();
  }

  @Override
  public boolean isOver() {
    return world.tick() >= arena.setup().settings().number(Coins.TICKS);
  }

  private void write(int seat, int runner, Runner.Step step) {
    arena.addAction(seat, runner);
    world.actions().column(DX).set(runner, Integer.signum(step.dx()));
    world.actions().column(DY).set(runner, Integer.signum(step.dy()));
  }

  private void step(int runner) {
    Runner.Square from = squareOf(runners, runner);
    runners
        .column(X)
        .set(
            runner,
            Math.max(0, Math.min(SIDE - 1, from.x() + world.actions().column(DX).get(runner))));
    runners
        .column(Y)
        .set(
            runner,
            Math.max(0, Math.min(SIDE - 1, from.y() + world.actions().column(DY).get(runner))));
  }

  /** All who reach the coin together score. */
  private void award() {
    for (int runner = 0; runner < runners.count(); runner++) {
      if (squareOf(runners, runner).equals(squareOf(coin, 0))) {
        world.scores().add(runner, 1);
        world.emit(Coins.TAKEN, runner);
      }
    }
    if (world.events().stream().anyMatch(event -> event.is(Coins.TAKEN))) {
      drop(coin, 0);
    }
  }

  private void drop(Table table, int id) {
    table.add(id);
    table.column(X).set(id, random.nextInt(SIDE));
    table.column(Y).set(id, random.nextInt(SIDE));
  }

  private static Runner.Square squareOf(Table table, int id) {
    return new Runner.Square(table.column(X).get(id), table.column(Y).get(id));
  }
}
