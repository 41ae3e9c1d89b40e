package terrarium.games.slather;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.match.BrokenRule;
import terrarium.match.Chain;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.RulePropertyTest;
import terrarium.match.Tampering;
import terrarium.world.Column;
import terrarium.world.World;

class SlatherPropertyTest extends RulePropertyTest<SlatherPropertyTest.Dish> {
  /** All cells of a species follow one chain. */
  record Dish(List<Chain<SlatherAction>> species, int pheromoneTurns, long seed) {}

  SlatherPropertyTest() {
    super(Tampering.withRules(new Slather(), (rules, world) -> crowd((SlatherRules) rules)));
  }

  /** Puts the cells close together, across both seams. */
  private static SlatherRules crowd(SlatherRules rules) {
    Cells cells = rules.cells;
    for (int cell = 0; cell < cells.table.count(); cell++) {
      cells.shift(
          cell,
          cell % 4 * 1700 - 3000 - cells.x.get(cell),
          cell / 4 * 1700 - 2000 - cells.y.get(cell));
    }
    return rules;
  }

  @Property(tries = TRIES, seed = "1")
  void aCellTakesTheStepThatItAskedForUpToOneMillimetreOrNone(@ForAll("cases") Dish dish) {
    afterEachTurn(
        dish,
        (model, world) ->
            assertThat(IntStream.range(0, model.before.size()))
                .allMatch(
                    cell -> model.splits(cell) || model.steppedAsAsked(cell), "stepped as asked"));
  }

  @Property(tries = TRIES, seed = "2")
  void noCellOverlapsAnotherOrCoversAForeignPheromone(@ForAll("cases") Dish dish) {
    afterEachTurn(
        dish,
        (model, world) ->
            assertThat(IntStream.range(0, model.now.size())).allMatch(model::hasRoom, "has room"));
  }

  @Property(tries = TRIES, seed = "3")
  void cellsGrowOnePercentAtMostAndEachSplitOfAFullOneScores(@ForAll("cases") Dish dish) {
    afterEachTurn(
        dish,
        (model, world) -> {
          assertThat(IntStream.range(0, model.before.size()))
              .allMatch(model::grewAsAllowed, "grew as allowed");
          assertThat(model.now).hasSize(IntStream.of(model.populations).sum());
          assertThat(world.scores().snapshot(model.populations.length))
              .isEqualTo(model.populations);
        });
  }

  private void afterEachTurn(Dish dish, BiConsumer<DishModel, World> oracle) {
    Match match = start(dish);
    DishModel model = new DishModel(dish.species(), dish.pheromoneTurns(), match.world());
    afterEachTick(
        match,
        () -> {
          model.turn();
          oracle.accept(model, match.world());
        });
  }

  @Provide
  @Override
  protected Arbitrary<Dish> cases() {
    Arbitrary<Double> mm =
        Arbitraries.frequencyOf(
            Tuple.of(6, Arbitraries.doubles().between(-1.5, 1.5).ofScale(4)),
            Tuple.of(1, Arbitraries.of(Double.NaN, Double.POSITIVE_INFINITY, -1e300)));
    Arbitrary<SlatherAction> moves =
        Combinators.combine(mm, mm).as((dx, dy) -> SlatherAction.move(dx, dy, 0));
    Arbitrary<SlatherAction> actions =
        Arbitraries.oneOf(moves, moves, Arbitraries.just(SlatherAction.split(0, 0)));
    return Combinators.combine(
            Chain.of(Chain.links(actions, 1, 2, 5)).list().ofMinSize(2).ofMaxSize(3),
            Arbitraries.integers().between(0, 12),
            Arbitraries.longs())
        .as(Dish::new);
  }

  @Override
  protected Match start(Game<?, ?> game, Dish dish) {
    Map<String, String> typed =
        Map.of(
            "species",
            "" + dish.species().size(),
            "cells",
            "4",
            "pheromone-turns",
            "" + dish.pheromoneTurns(),
            "max-turns",
            "110");
    // A cell is not told the turn.
    AtomicReference<World> world = new AtomicReference<>();
    SlatherPlayer player = view -> dish.species().get(view.species()).at(world.get().tick());
    Match match =
        Match.start(
            game,
            Setup.of(game, typed, dish.seed(), 1),
            List.of(Entrant.of("chain", () -> player)));
    world.set(match.world());
    return match;
  }

  @Override
  protected List<BrokenRule<Dish>> brokenRules() {
    Consumer<Dish> steps = this::aCellTakesTheStepThatItAskedForUpToOneMillimetreOrNone;
    Consumer<Dish> room = this::noCellOverlapsAnotherOrCoversAForeignPheromone;
    Consumer<Dish> life = this::cellsGrowOnePercentAtMostAndEachSplitOfAFullOneScores;
    return List.of(
        new BrokenRule<>(
            "a full step goes 1 micrometre too far",
            steps,
            "short-steps",
            SlatherPropertyTest::overstep),
        new BrokenRule<>(
            "a cell grows into what is in its way",
            room,
            "room-for-all",
            world -> growBy(world, 10)),
        new BrokenRule<>(
            "a cell steps onto a foreign pheromone",
            room,
            "room-for-all",
            SlatherPropertyTest::trespass),
        new BrokenRule<>("a cell grows by 1.1%", life, "slow-growth", world -> growBy(world, 11)),
        new BrokenRule<>(
            "a nearly full cell splits",
            life,
            "only-full-cells-split",
            SlatherPropertyTest::roundUpToFull,
            world -> {}),
        new BrokenRule<>(
            "a daughter scores nothing",
            life,
            "score-is-population",
            world -> world.scores().set(0, world.scores().before(0))));
  }

  private static void overstep(World world) {
    Column x = world.table(SlatherSchema.CELL).column(SlatherSchema.X);
    if (x.get(0) - x.before(0) == 1000) {
      x.add(0, 1);
    }
  }

  /** It goes where no cell is, so that only the pheromone is in its way. */
  private static void trespass(World world) {
    PositionColumns cells = new PositionColumns(world, SlatherSchema.CELL);
    PositionColumns trail = new PositionColumns(world, SlatherSchema.PHEROMONE);
    for (int point = 0; point < trail.table.idLimit(); point++) {
      int x = trail.x.get(point);
      int y = trail.y.get(point);
      if (trail.table.has(point)
          && trail.species.get(point) != cells.species.get(0)
          && IntStream.range(0, cells.table.count())
              .allMatch(
                  cell ->
                      SpaceInvariants.squaredUm(cells.x.get(cell) - x, cells.y.get(cell) - y)
                          > 2000 * 2000)) {
        cells.x.set(0, x);
        cells.y.set(0, y);
        return;
      }
    }
  }

  private static void growBy(World world, int thousandths) {
    Column diameter = world.table(SlatherSchema.CELL).column(SlatherSchema.DIAMETER);
    if (diameter.get(0) >= diameter.before(0)) {
      diameter.set(0, Math.min(2_000_000, diameter.before(0) * (1000 + thousandths) / 1000));
    }
  }

  private static void roundUpToFull(World world) {
    Column diameter = world.table(SlatherSchema.CELL).column(SlatherSchema.DIAMETER);
    if (diameter.get(0) > 1_980_000) {
      diameter.set(0, 2_000_000);
    }
  }
}
