package terrarium.games.garden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.games.garden.Layout.Placement;
import terrarium.match.Entrant;
import terrarium.match.Match;

/** Boundaries and qualifiers, where a slip would leave most scores unchanged. */
class GardenDetailsTest {
  private static final List<Variety> VARIETIES =
      nursery(
          """
          red,RHODODENDRON,1,2,-0.5,-0.5,
          gold,GERANIUM,1,-0.5,2,-0.5,
          blue,BEGONIA,2,-0.1,-0.1,4,1
          navy,BEGONIA,1,-0.1,-0.1,2,
          teal,BEGONIA,1,-0.1,-0.1,2,0
          """);

  private static List<Variety> nursery(String rows) {
    return Nursery.read(new TextFile("n", "name,species,radius,R,G,B,count\n" + rows), null);
  }

  /** One plant of each of the first varieties, none touching another. */
  private static Plot apart(int count) {
    return Plot.of(
        VARIETIES,
        new Layout(IntStream.range(0, count).mapToObj(i -> new Placement(i, 5 * i, 0)).toList()));
  }

  private static GardenView brief(Metric metric, boolean three, boolean all, Integer plants) {
    return new GardenView(
        VARIETIES, 100, GardenView.RuleSet.STANDARD, 1, metric, 2, three, all, plants);
  }

  @ParameterizedTest
  @CsvSource({
    "3, true, false, , 0,",
    "4, true, false, , 1, 'it uses 4 varieties, and must use at most 3'",
    "4, false, false, , 0,",
    "3, false, true, , 2, 'it uses 3 varieties, and must use all 5'",
    "4, true, true, 6, 4, 'it has 4 plants, and must have 6'"
  })
  void eachQualifierAddsToTheShortfall(
      int count, boolean three, boolean all, Integer plants, int shortfall, String objection) {
    GardenView brief = brief(Metric.TOTAL, three, all, plants);
    assertThat(brief.shortfall(apart(count))).isEqualTo(shortfall);
    assertThat(brief.objection(apart(count)).orElse(null)).isEqualTo(objection);
  }

  @Test
  void aPlantThatIsRemovedGoesBackIntoStock() {
    Plot plot = apart(3);
    assertThat(plot.inStock(2)).isFalse();
    plot.remove(2);
    assertThat(plot.inStock(2)).isTrue();
  }

  @Test
  void aGoalIsReachedByExactlyThatSize() {
    assertThat(brief(Metric.FASTEST, false, false, null).evaluate(apart(2).layout())).hasValue(1);
  }

  @Test
  void aLonePlantStopsGrowingAndTheSeasonEnds2000TurnsLater() {
    Season season = new Season(brief(Metric.TOTAL, false, false, null), apart(1));
    while (!season.isOver()) {
      season.turn();
    }
    assertThat(List.of(season.total(), season.turnsPlayed(), season.pairs()))
        .containsExactly(2, 2002, 0);
  }

  @ParameterizedTest
  @CsvSource({"0.5, 3", "0.49, 1"})
  void aPlantProducesIfAStoreWouldJustReachZero(double green, double red) {
    Growth growth = new Growth(apart(1), false);
    System.arraycopy(new double[] {1, green, green}, 0, growth.stores, 0, 3);
    growth.turn();
    assertThat(growth.stores[0]).isEqualTo(red);
  }

  @ParameterizedTest
  @CsvSource({"false, 0.5025", "true, 0.5"})
  void onlyTheCourseRoundsAnOffer(boolean course, double offer) {
    Growth growth =
        new Growth(
            Plot.of(VARIETIES, new Layout(List.of(new Placement(0, 0, 0), new Placement(1, 1, 0)))),
            course);
    System.arraycopy(new double[] {2.01, 0, 0, 0, 9, 0}, 0, growth.stores, 0, 6);
    growth.turn();
    assertThat(growth.stores[1]).isEqualTo(offer);
  }

  @Test
  void aCoefficientMayBeTwiceTheRadius() {
    assertThat(nursery("big,BEGONIA,3,-1,-1,6,")).hasSize(1);
    assertThatThrownBy(() -> nursery("big,BEGONIA,3,-1,-1,6.1,")).hasMessageContaining("-6 to 6");
  }

  @Test
  void theReplayHoldsEachPlantsNameAndStoresAndWhenItIsFull() {
    Garden garden = new Garden();
    Layout layout =
        new Layout(
            List.of(new Placement(0, 0, 0), new Placement(1, 1, 0), new Placement(2, 0.5, 1)));
    String file =
        "name,species,radius,R,G,B\na,RHODODENDRON,1,2,-.1,-.1\nb,GERANIUM,1,-.1,2,-.1\nc,BEGONIA,1,-.1,-.1,2";
    Settings settings =
        new Settings(Map.of("nursery", "n"), Map.of("nursery", new TextFile("n", file)));
    Gardener gardener = view -> layout;
    Setup setup = Setup.of(garden, settings.checkedFor(garden), 1, 1);
    Match match = Match.start(garden, setup, List.of(Entrant.of("fixed", () -> gardener)));
    GardenView brief = GardenView.of(setup);
    Season season = new Season(brief, Plot.of(brief.varieties(), layout));
    PlantColumns plants = new PlantColumns(match.world());
    List<String> events = new ArrayList<>();
    while (!match.isOver()) {
      match.advance();
      season.turn();
      assertThat(plants.stores[2].get(1)).isEqualTo(Math.round(1000 * season.store(1, 2)));
      match.world().events().forEach(event -> events.add(event.toString()));
    }
    assertThat(plants.table.column(GardenSchema.NAME).snapshot(3)).containsExactly(0, 1, 2);
    assertThat(events).hasSize(3).contains("Plant 2 is full grown");
  }
}
