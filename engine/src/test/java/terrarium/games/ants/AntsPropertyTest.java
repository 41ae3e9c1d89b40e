package terrarium.games.ants;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.games.ants.AntsModel.SIDE;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import terrarium.game.Game;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.games.ants.AntsModel.Order;
import terrarium.match.BrokenRule;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.RulePropertyTest;
import terrarium.world.Event;
import terrarium.world.Table;
import terrarium.world.World;

class AntsPropertyTest extends RulePropertyTest<AntsPropertyTest.Yard> {
  record Yard(String ground, List<List<Order>> brains) {}

  AntsPropertyTest() {
    super(new Ants());
  }

  @Property(tries = TRIES, seed = "1")
  void anAntStepsOnlyOntoAFreeCellAheadAndThenRestsFourteenRounds(@ForAll("cases") Yard yard) {
    afterEachRound(
        yard,
        (model, world) -> {
          AntColumns ants = new AntColumns(world);
          assertThat(
                  living(model)
                      .mapToObj(id -> new AntsModel.Cell(ants.x.get(id), ants.y.get(id)))
                      .toList())
              .isEqualTo(living(model).mapToObj(id -> model.ants.get(id).cell).toList());
        });
  }

  @Property(tries = TRIES, seed = "2")
  void anAntDiesExactlyWhenAMoveLeavesItAmongFiveFoes(@ForAll("cases") Yard yard) {
    afterEachRound(
        yard,
        (model, world) -> {
          Table ants = world.table(AntsSchema.ANT);
          assertThat(IntStream.range(0, ants.idLimit()).filter(ants::has).toArray())
              .as("the living")
              .isEqualTo(living(model).toArray());
        });
  }

  @Property(tries = TRIES, seed = "3")
  void foodLiesWhereItWasDroppedOrAnAntDiedAndScoresOnAHill(@ForAll("cases") Yard yard) {
    afterEachRound(
        yard,
        (model, world) -> {
          assertThat(new CellColumns(world).food.snapshot(SIDE * SIDE))
              .as("food")
              .isEqualTo(model.food);
          assertThat(world.scores().snapshot(2))
              .as("scores")
              .containsExactly(model.score(0), model.score(1));
        });
  }

  private void afterEachRound(Yard yard, BiConsumer<AntsModel, World> oracle) {
    Match match = start(yard);
    AntsModel model = new AntsModel(yard.ground(), yard.brains());
    afterEachTick(
        match,
        () -> {
          model.round();
          oracle.accept(model, match.world());
        });
  }

  private static IntStream living(AntsModel model) {
    return IntStream.range(0, model.ants.size()).filter(id -> model.ants.get(id).alive);
  }

  @Provide
  @Override
  protected Arbitrary<Yard> cases() {
    // One colour is much the commoner, so that the other is often surrounded.
    Arbitrary<String> ground =
        Arbitraries.of("++++++++--...12#", "--------++...12#")
            .flatMap(
                mix ->
                    Arbitraries.integers()
                        .between(0, mix.length() - 1)
                        .withDistribution(RandomDistribution.uniform())
                        .map(index -> mix.substring(index, index + 1))
                        .list()
                        .ofSize(SIDE * SIDE))
            .map(cells -> String.join("", cells));
    Arbitrary<Order> orders =
        Arbitraries.oneOf(Arbitraries.of(Order.class), Arbitraries.of(Order.MOVE, Order.PICK_UP));
    return Combinators.combine(ground, orders.list().ofMinSize(5).ofMaxSize(20).list().ofSize(2))
        .as(Yard::new);
  }

  @Override
  protected Match start(Game<?, ?> game, Yard yard) {
    String terrain =
        SIDE + "\n" + SIDE + "\n" + yard.ground().replaceAll(".{" + SIDE + "}", "$0\n");
    Settings settings =
        new Settings(
                Map.of("world", "w", "rounds", "250"), Map.of("world", new TextFile("w", terrain)))
            .checkedFor(game);
    AntsPlayer player = view -> brainOf(yard.brains().get(view.colour().ordinal()));
    return Match.start(
        game, Setup.of(game, settings, 1, 1), List.of(Entrant.of("both", () -> player)));
  }

  private static Brain brainOf(List<Order> orders) {
    StringBuilder listing = new StringBuilder();
    for (int state = 0; state < orders.size(); state++) {
      String line =
          switch (orders.get(state)) {
            case MOVE -> "Move %d %d\n";
            case LEFT -> "Turn Left %d\n";
            case RIGHT -> "Turn Right %d\n";
            case PICK_UP -> "PickUp %d %d\n";
            case DROP -> "Drop %d\n";
          };
      listing.append(line.formatted((state + 1) % orders.size(), (state + 2) % orders.size()));
    }
    return Brain.ofAnt(listing.toString());
  }

  @Override
  protected List<BrokenRule<Yard>> brokenRules() {
    Consumer<Yard> steps = this::anAntStepsOnlyOntoAFreeCellAheadAndThenRestsFourteenRounds;
    Consumer<Yard> deaths = this::anAntDiesExactlyWhenAMoveLeavesItAmongFiveFoes;
    Consumer<Yard> food = this::foodLiesWhereItWasDroppedOrAnAntDiedAndScoresOnAHill;
    return List.of(
        new BrokenRule<>(
            "a step east goes two cells", steps, "single-steps", AntsPropertyTest::leap),
        new BrokenRule<>(
            "four foes kill", deaths, "only-the-surrounded-die", AntsPropertyTest::killAmongFour),
        new BrokenRule<>(
            "a death leaves one food less", food, "food-is-conserved", AntsPropertyTest::leaveLess),
        new BrokenRule<>(
            "food that is taken from a hill still scores",
            food,
            "score-follows-food",
            world ->
                world.scores().set(0, Math.max(world.scores().get(0), world.scores().before(0)))));
  }

  private static void leap(World world) {
    AntColumns ants = new AntColumns(world);
    if (ants.table.has(0) && ants.direction.get(0) == 0 && ants.x.get(0) > ants.x.before(0)) {
      ants.x.add(0, 1);
    }
  }

  private static void killAmongFour(World world) {
    AntColumns ants = new AntColumns(world);
    Map<AntsModel.Cell, Integer> byCell = new LinkedHashMap<>();
    IntStream.range(0, ants.table.idLimit())
        .filter(ants.table::has)
        .forEach(ant -> byCell.put(new AntsModel.Cell(ants.x.get(ant), ants.y.get(ant)), ant));
    for (AntsModel.Cell cell : byCell.keySet()) {
      int ant = byCell.get(cell);
      int colour = ants.colour.get(ant);
      if (cell.neighbours()
              .map(byCell::get)
              .filter(other -> other != null && ants.colour.get(other) != colour)
              .count()
          == 4) {
        world.emit(AntsSchema.DEATH, ant, colour, cell.x(), cell.y());
        ants.table.remove(ant);
        return;
      }
    }
  }

  private static void leaveLess(World world) {
    for (Event event : world.events()) {
      if (event.is(AntsSchema.DEATH)) {
        new CellColumns(world)
            .food.add(event.get(AntsSchema.Y) * SIDE + event.get(AntsSchema.X), -1);
      }
    }
  }
}
