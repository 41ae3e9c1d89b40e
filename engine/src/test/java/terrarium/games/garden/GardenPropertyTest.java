package terrarium.games.garden;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import terrarium.game.Game;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.games.garden.Layout.Placement;
import terrarium.match.BrokenRule;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.RulePropertyTest;
import terrarium.world.Event;
import terrarium.world.Field;
import terrarium.world.Schema;
import terrarium.world.World;

class GardenPropertyTest extends RulePropertyTest<GardenPropertyTest.Planting> {
  private static final int TURNS = 130;
  private static final int GOAL = 250;

  record Planting(List<Placement> placements, boolean courseRules, String metric) {
    GardenModel model() {
      return new GardenModel(placements, courseRules);
    }
  }

  GardenPropertyTest() {
    super(new Garden());
  }

  @Property(tries = TRIES, seed = "1")
  void whatIsPlantedIsWhatIsInBoundsInStockAndClearOfEarlierPlants(
      @ForAll("cases") Planting planting) {
    Match match = start(planting);
    match.advance();
    assertThat(new PlantColumns(match.world()).layout().placements())
        .isEqualTo(planting.model().plants.stream().map(plant -> plant.place).toList());
  }

  @Property(tries = TRIES, seed = "2")
  void eachTurnPlantsProduceThenExchangeThenGrow(@ForAll("cases") Planting planting) {
    Match match = start(planting);
    GardenModel model = planting.model();
    PlantColumns plants = new PlantColumns(match.world());
    afterEachTick(
        match,
        () -> {
          model.turn();
          int count = model.plants.size();
          assertThat(plants.size.snapshot(count))
              .as("sizes")
              .isEqualTo(model.plants.stream().mapToInt(plant -> plant.size).toArray());
          IntStream.range(0, 3)
              .forEach(
                  nutrient ->
                      assertThat(plants.stores[nutrient].snapshot(count))
                          .as("thousandths of nutrient %d", nutrient)
                          .isEqualTo(
                              model.plants.stream()
                                  .mapToInt(
                                      plant -> (int) Math.round(1000 * plant.stores[nutrient]))
                                  .toArray()));
        });
  }

  @Property(tries = TRIES, seed = "3")
  void theScoreIsTheTotalSizeOrTheFirstTurnThatMeetsTheGoal(@ForAll("cases") Planting planting) {
    assertThat(start(planting).finish().scores().get(0)).isEqualTo(scoreOf(planting));
  }

  private static int scoreOf(Planting planting) {
    GardenModel model = planting.model();
    for (int turn = 1; turn <= TURNS && !model.plants.isEmpty(); turn++) {
      model.turn();
      if (planting.metric().equals("biggest-in-t")) {
        if (turn == TURNS) {
          return model.totalSize();
        }
      } else if (planting.metric().equals("fastest")
          ? model.totalSize() >= GOAL
          : model.areAllHalfGrown()) {
        return turn;
      }
    }
    return Field.NO_NUMBER;
  }

  @Provide
  @Override
  protected Arbitrary<Planting> cases() {
    // Half metres put many pairs exactly on a limit, and one corner gives most of them partners.
    Arbitrary<Double> metres =
        Arbitraries.frequencyOf(
            Tuple.of(8, Arbitraries.integers().between(0, 8).map(halves -> halves / 2.0)),
            Tuple.of(2, Arbitraries.doubles().between(-1, 17).ofScale(6)),
            Tuple.of(
                1, Arbitraries.of(10.0, 16.0, Math.nextUp(10.0), Math.nextUp(16.0), Double.NaN)));
    Arbitrary<Placement> placements =
        Combinators.combine(Arbitraries.of(0, 0, 1, 1, 2, 2, 3, -1, 4), metres, metres)
            .as(Placement::new);
    return Combinators.combine(
            placements.list().ofMaxSize(60).withSizeDistribution(RandomDistribution.uniform()),
            Arbitraries.of(false, true),
            Arbitraries.of("biggest-in-t", "fastest", "no-plant-left-behind"))
        .as(Planting::new);
  }

  @Override
  protected Match start(Game<?, ?> game, Planting planting) {
    Map<String, String> values =
        Map.of(
            "nursery",
            "n",
            "turns",
            "" + TURNS,
            "goal",
            "" + GOAL,
            "metric",
            planting.metric(),
            "rules",
            planting.courseRules() ? "course" : "standard");
    Settings settings =
        new Settings(values, Map.of("nursery", new TextFile("n", GardenModel.NURSERY)))
            .checkedFor(game);
    Gardener gardener = view -> new Layout(planting.placements());
    return Match.start(
        game, Setup.of(game, settings, 1, 1), List.of(Entrant.of("fixed", () -> gardener)));
  }

  @Override
  protected List<BrokenRule<Planting>> brokenRules() {
    Consumer<Planting> places = this::whatIsPlantedIsWhatIsInBoundsInStockAndClearOfEarlierPlants;
    Consumer<Planting> turns = this::eachTurnPlantsProduceThenExchangeThenGrow;
    Consumer<Planting> score = this::theScoreIsTheTotalSizeOrTheFirstTurnThatMeetsTheGoal;
    return List.of(
        new BrokenRule<>(
            "a plant goes in though it is too close",
            places,
            "spacing",
            plantDespite(Plot.Refusal.TOO_CLOSE)),
        new BrokenRule<>(
            "a plant goes in outside the garden",
            places,
            "spacing",
            plantDespite(Plot.Refusal.OUTSIDE_THE_GARDEN)),
        new BrokenRule<>(
            "a full store holds a thousandth more", turns, "stores", GardenPropertyTest::overfill),
        new BrokenRule<>("a big plant grows by 1", turns, "growth", GardenPropertyTest::growByOne),
        new BrokenRule<>("a score is one too high", score, "score", GardenPropertyTest::overscore));
  }

  private static Consumer<World> plantDespite(Plot.Refusal reason) {
    return world -> {
      PlantColumns plants = new PlantColumns(world);
      for (Event event : world.events()) {
        if (event.is(world.schema().refused()) && event.get(Schema.REASON) == reason.ordinal()) {
          int row = event.get(Schema.REFUSED_ACTION);
          int plant = plants.table.count();
          plants.table.add(plant);
          plants.x.set(plant, world.actions().exact(GardenSchema.X).get(row));
          plants.y.set(plant, world.actions().exact(GardenSchema.Y).get(row));
        }
      }
    };
  }

  private static void overfill(World world) {
    PlantColumns plants = new PlantColumns(world);
    if (plants.table.has(0) && plants.stores[0].get(0) == 10_000 * plants.radius.get(0)) {
      plants.stores[0].add(0, 1);
    }
  }

  private static void growByOne(World world) {
    PlantColumns plants = new PlantColumns(world);
    if (plants.table.has(0)) {
      plants.size.set(0, Math.min(plants.size.get(0), plants.size.before(0) + 1));
    }
  }

  private static void overscore(World world) {
    if (world.scores().get(0) != Field.NO_NUMBER) {
      world.scores().add(0, 1);
    }
  }
}
