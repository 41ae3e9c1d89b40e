package terrarium.games.slather;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Arena;
import terrarium.game.Setup;
import terrarium.match.InvariantChecker;
import terrarium.world.World;

/** The rules alone, with cells that the test places and a player that it writes. */
final class Scenario implements Arena<SlatherView, SlatherAction> {
  final World world = new World(SlatherSchema.SCHEMA);
  final List<SlatherView> views = new ArrayList<>();
  final List<Enum<?>> refusals = new ArrayList<>();
  final SlatherRules dish;
  final Cells cells;
  final InvariantChecker referee;
  SlatherPlayer player = view -> null;
  private final Setup setup;

  Scenario(long seed, String... parameters) {
    setup =
        Setup.of(
            new Slather(),
            Stream.of(parameters)
                .collect(
                    Collectors.toMap(
                        pair -> pair.split("=", -1)[0], pair -> pair.split("=", -1)[1])),
            seed,
            1);
    IntStream.range(0, setup.seats()).forEach(world.seats()::add);
    dish = new SlatherRules(this);
    cells = dish.cells;
    referee = new InvariantChecker(new Slather(), setup, world);
  }

  Scenario place(int cell, int x, int y) {
    cells.shift(cell, x - cells.x.get(cell), y - cells.y.get(cell));
    return this;
  }

  Scenario play(int turns, SlatherPlayer next) {
    player = next;
    for (int turn = 0; turn < turns; turn++) {
      views.clear();
      world.begin(world.tick() + 1);
      world.actions().clear();
      dish.tick();
      assertThat(referee.check(false)).isNull();
    }
    return this;
  }

  @Override
  public Setup setup() {
    return setup;
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public boolean isNewcomer(int seat) {
    return world.tick() == 1;
  }

  @Override
  public void askAll(IntFunction<SlatherView> viewOfSeat, Notation<SlatherAction> notation) {
    throw new AssertionError("cells act one at a time");
  }

  @Override
  public void ask(
      int seat, int actor, Supplier<SlatherView> view, Notation<SlatherAction> notation) {
    views.add(view.get());
    Optional.ofNullable(player.act(views.get(views.size() - 1)))
        .ifPresent(action -> notation.write(seat, actor, action));
  }

  @Override
  public void addAction(int seat, int id) {
    world.actions().add(id);
  }

  @Override
  public void refuse(int seat, int action, Enum<?> reason) {
    throw new AssertionError("refusals are only counted");
  }

  @Override
  public void countRefusal(int seat, Enum<?> reason) {
    refusals.add(reason);
  }
}
