package terrarium.games.garden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Rng;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.games.garden.Layout.Placement;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.Tampering;
import terrarium.world.Field;
import terrarium.world.World;

class GardenTest {
  private static final String NURSERY =
      """
      name,species,radius,R,G,B,count
      red,RHODODENDRON,1,2,-0.5,-0.5,
      gold,GERANIUM,1,-0.5,2,-0.5,
      blue,BEGONIA,2,-0.1,-0.1,4,2
      """;
  private static final List<Variety> VARIETIES = nursery(NURSERY);
  private static final List<Placement> TRIO =
      List.of(new Placement(0, 0, 0), new Placement(1, 1, 0), new Placement(2, 0.5, 2));

  private static List<Variety> nursery(String text) {
    return Nursery.read(new TextFile("n", text), null);
  }

  private static Match match(String parameters, List<Placement> placements) {
    Garden garden = new Garden();
    Map<String, String> values = new HashMap<>(Map.of("nursery", "n"));
    Stream.of(parameters.split(" "))
        .forEach(pair -> values.put(pair.split("=", -1)[0], pair.split("=", -1)[1]));
    Settings settings =
        new Settings(values, Map.of("nursery", new TextFile("n", NURSERY))).checkedFor(garden);
    Gardener gardener = view -> new Layout(placements);
    return Match.start(
        garden, Setup.of(garden, settings, 1, 1), List.of(Entrant.of("fixed", () -> gardener)));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 16, 10,",
    "0, 16.0001, 5, OUTSIDE_THE_GARDEN",
    "0, NaN, 5, OUTSIDE_THE_GARDEN",
    "0, 2, 0,",
    "0, 1.9999, 0, TOO_CLOSE",
    "2, 9, 0, OUT_OF_STOCK",
    "3, 9, 0, NO_SUCH_VARIETY"
  })
  void aPlacementIsRefusedWithItsReason(int variety, double x, double y, Plot.Refusal refusal) {
    Plot plot =
        Plot.of(VARIETIES, new Layout(List.of(new Placement(2, 0, 0), new Placement(2, 5, 5))));
    assertThat(plot.plant(new Placement(variety, x, y))).isEqualTo(refusal);
  }

  @ParameterizedTest
  @CsvSource({"1, 1.9999, true", "1, 2, false", "0, 1, false"})
  void partnersAreOfDifferentSpeciesAndStrictlyOverlap(int variety, double x, boolean partners) {
    assertThat(
            Plot.of(
                    VARIETIES,
                    new Layout(List.of(new Placement(0, 0, 0), new Placement(variety, x, 0))))
                .arePartners(0, 1))
        .isEqualTo(partners);
  }

  @ParameterizedTest
  @CsvSource({"0.8660254037844386,", "0.8660254037844385, TOO_CLOSE"})
  void oneMetreIsMeasuredAsTheCourseMeasuredIt(double y, Plot.Refusal refusal) {
    assertThat(Plot.of(VARIETIES, new Layout(TRIO.subList(0, 1))).plant(new Placement(0, 0.5, y)))
        .isEqualTo(refusal);
  }

  @Test
  void aTurnProducesThenTradesAQuarterThenGrows() {
    Growth growth = new Growth(Plot.of(VARIETIES, new Layout(TRIO.subList(0, 2))), false);
    growth.turn();
    assertThat(growth.stores)
        .containsExactly(
            7 - 1.75 - 1, 4.5 + 1.75 - 1, 4.5 - 1, 4.5 + 1.75 - 1, 7 - 1.75 - 1, 4.5 - 1);
    assertThat(growth.sizes).containsExactly(1, 1);
  }

  @Test
  void underCourseRulesAPlantTradesOnlyWhatItHasMoreOf() {
    Growth growth = new Growth(Plot.of(VARIETIES, new Layout(TRIO.subList(0, 2))), true);
    growth.turn();
    growth.turn();
    growth.stores[1] = 10;
    double own = growth.stores[0];
    int size = growth.sizes[0];
    growth.turn();
    assertThat(growth.stores[0]).isEqualTo(own + 2 - (growth.sizes[0] - size));
  }

  @Property(tries = 3000, seed = "12")
  void fastRoundingIsExact(
      @ForAll @IntRange(max = 1500) int halves, @ForAll @IntRange(min = -1, max = 1) int ulps) {
    double value = Math.abs(halves / 200.0 + ulps * Math.ulp(halves / 200.0));
    assertThat(Growth.toHundredths(value))
        .isEqualTo(new BigDecimal(value).setScale(2, RoundingMode.HALF_EVEN).doubleValue());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      turns=2                            | Score: 8
      metric=total turns=2               | Score: 600
      metric=fastest goal=5              | Score: 2
      metric=fastest goal=601            | No score: the goal was not reached in 1000 turns
      metric=no-plant-left-behind turns=9| No score: the goal was not reached
      turns=1 three-varieties=true all-varieties=true plants=3 | Score: 4
      plants=4                           | No score: it has 3 plants, and must have 4
      """)
  void theReportGivesTheScoreOrWhyThereIsNone(String parameters, String verdict) {
    Match match = match(parameters, TRIO);
    assertThat(match.game().report(match.setup(), match.finish()).get(1)).startsWith(verdict);
  }

  @Test
  void anEmptyGardenOrAnUnusedVarietyHasNoScore() {
    assertThat(match("turns=5", List.of()).finish().scores().get(0)).isEqualTo(Field.NO_NUMBER);
    assertThat(match("all-varieties=true", TRIO.subList(0, 2)).finish().scores().get(0))
        .isEqualTo(Field.NO_NUMBER);
  }

  @Test
  void noPlantIsLeftBehindOnceTheLastIsHalfGrown() {
    PlantColumns plants = new PlantColumns(match("metric=no-plant-left-behind", TRIO).finish());
    assertThat(IntStream.range(0, 3))
        .allMatch(plant -> plants.size.get(plant) >= VARIETIES.get(plant).fullSize() / 2)
        .anyMatch(plant -> plants.size.before(plant) < VARIETIES.get(plant).fullSize() / 2);
  }

  @Property(tries = 60, seed = "13")
  void anyLayoutKeepsTheInvariantsAndScoresAsTheEvaluatorSays(
      @ForAll long seed,
      @ForAll @IntRange(max = 200) int count,
      @ForAll GardenView.RuleSet rules,
      @ForAll Metric metric) {
    Rng random = new Rng(seed);
    List<Placement> placements =
        Stream.generate(
                () ->
                    new Placement(
                        random.nextInt(-1, 4),
                        random.nextInt(-1, 34) / 2.0,
                        11 * random.nextDouble()))
            .limit(count)
            .toList();
    Match match =
        match(
            "turns=300 goal=900 rules=" + rules + " metric=" + metric.name().replace('_', '-'),
            placements);
    assertThat(match.finish().scores().get(0))
        .isEqualTo(
            GardenView.of(match.setup()).evaluate(new Layout(placements)).orElse(Field.NO_NUMBER));
    assertThat(match.violation()).isEmpty();
  }

  private static final Map<String, Consumer<World>> FORGERIES =
      Map.of(
          "rooted", world -> new PlantColumns(world).x.set(0, 0.5),
          "spacing", world -> new PlantColumns(world).x.set(1, 0.5),
          "stores", world -> new PlantColumns(world).stores[0].set(0, 10_001),
          "growth", world -> new PlantColumns(world).size.add(2, 1),
          "only-partners-trade", world -> new PlantColumns(world).stores[1].set(3, 5001),
          "score", world -> world.scores().add(0, 1));

  static List<String> invariants() {
    return Tampering.invariantNames(match("turns=9", TRIO));
  }

  @ParameterizedTest
  @MethodSource("invariants")
  void aDoctoredStateMakesAnInvariantFire(String invariant) {
    Match match =
        match("turns=9", Stream.concat(TRIO.stream(), Stream.of(new Placement(0, 9, 9))).toList());
    if (invariant.equals("rooted")) {
      match.advance();
    }
    Tampering.expectBreach(match, invariant, FORGERIES.get(invariant));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFMy plants;;\r\n\r\n\"Name\";\"Species\";Radius;r;g;b;Count;\r\n;;;\r\n red ;Rhododendron;1;2;-0,5;-0,5;\r\n",
        "B\tG\tR\tnotes\tradius\tname\tspecies\n-.5\t\u22120.5\t2.0\tgood\t1.0\tred\trhododendron",
        "{\"seed\": [1], \"Varieties\": [{\"name\": \"red\", \"species\": \"rhododendron\", \"radius\": 1, \"count\": null, \"nutrient_coefficients\": {\"R\": 2, \"G\": -0.5, \"B\": \"-0.5\"}},]}"
      })
  void aNurseryMayBeSavedAsPeopleSaveThem(String text) {
    assertThat(nursery(text)).containsExactly(VARIETIES.get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      begonia,4,-1,-1,3       | its radius must be 1, 2 or 3
      begonia,1,-1,-1,2.5     | B is 2.5, and must be from -2 to 2
      begonia,1,0,-1,2        | R is 0.0, and must be below 0
      begonia,1,-1,-1,2       | R + G + B is 0.0
      tulip,1,-1,-1,2         | its species must be
      begonia,1,-1,low,2      | G must be a number
      begonia,1,-1            | G is missing
      begonia,1,-0,5,-0,5,2,9 | the row has more cells
      """)
  void aBadVarietyIsNamedWithItsLineAndReason(String row, String reason) {
    assertThatThrownBy(() -> nursery("title\n" + NURSERY + "\nodd," + row))
        .hasMessageStartingWith("n:7: variety 'odd': " + reason);
  }

  @Property(tries = 50, seed = "14")
  void aRandomNurseryIsValidAndHoldsAllSpecies(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 300) int count) {
    assertThat(Nursery.random(count, new Rng(seed)))
        .hasSize(count)
        .extracting(Variety::species)
        .contains(Species.values());
  }
}
