package terrarium.games.ants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.game.Invariant;
import terrarium.game.TextFile;
import terrarium.match.Tampering;
import terrarium.world.Event;

class AntsTest {

  @ParameterizedTest
  @CsvSource({"0, 2, 1", "1, 2, 2", "2, 1, 2", "3, 0, 1", "4, 1, 0", "5, 2, 0"})
  void anOddRowSitsHalfACellToTheRight(int turns, int x, int y) {
    Scenario nest =
        new Scenario(
                Scenario.terrain(".../.+./..."),
                Brain.ofMacro("start = " + ">".repeat(turns) + " ^."),
                Brain.ofAnt(Scenario.STILL),
                1)
            .play(turns + 1);
    assertThat(List.of(nest.ants.x.get(0), nest.ants.y.get(0))).containsExactly(x, y);
  }

  @Test
  void anAntThatMovesActsAgainFifteenRoundsLater() {
    Scenario nest = new Scenario("+../...", "Move 0 0", Scenario.STILL).play(15);
    assertThat(nest.ants.x.get(0)).isOne();
    assertThat(nest.play(1).ants.x.get(0)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "+#, Ahead, Rock, 1",
    "+., LeftAhead, Rock, 1",
    "+., Ahead, Rock, 2",
    "+3, Ahead, Food, 1",
    "+-, Ahead, Foe, 1",
    "+-, Ahead, Friend, 2",
    "+-, Ahead, FoeHome, 1",
    "+-, Here, Home, 1",
    "+., Here, Friend, 1",
    "+., Here, FriendWithFood, 2",
    "+., Here, FoeMarker, 2"
  })
  void aSenseChoosesTheNextState(String row, String where, String condition, int state) {
    assertThat(
            new Scenario(
                    row + "/..",
                    "Sense " + where + " 1 2 " + condition + "/Drop 1/Drop 2",
                    Scenario.STILL)
                .play(1)
                .state(0))
        .isEqualTo(state);
  }

  @Test
  void onlyFoodLyingOnTheHillScores() {
    Scenario nest =
        new Scenario(
                "+2/..",
                "Move 1 1/PickUp 2 2/Turn Left 3/Turn Left 4/Turn Left 5/Move 6 6/Drop 6",
                Scenario.STILL)
            .play(34);
    assertThat(List.of(nest.ants.x.get(0), nest.ants.carrying.get(0), nest.world.scores().get(0)))
        .containsExactly(0, 1, 0);
    assertThat(nest.play(1).world.scores().get(0)).isOne();
  }

  @Test
  void theFifthFoeKillsAndTheBodyIsThreeFoodOnItsHill() {
    assertThat(
            new Scenario("##++/+.-+/####", "Move 0 0", Scenario.STILL).play(1).ants.table.count())
        .isEqualTo(5);
    Scenario killed = new Scenario("##++/+.-+/###+", "Move 0 0", Scenario.STILL).play(1);
    assertThat(killed.world.events())
        .extracting(Event::toString)
        .contains("Ant 3 (black) was surrounded at (2, 1)");
    assertThat(killed.world.scores().get(1)).isEqualTo(3);
  }

  @Test
  void theGeneratorStartsAsTheContestPublished() {
    ContestRandom random = new ContestRandom(12345 + (1L << 30));
    assertThat(IntStream.generate(random::next).limit(4)).containsExactly(7193, 2932, 10386, 5575);
  }

  @Property(tries = 15, seed = "7")
  void aRandomWorldHasTheContestsElementsAndReadsBack(@ForAll long seed) {
    Terrain terrain = Terrain.random(seed);
    assertThat(
            "+-5"
                .chars()
                .map(
                    symbol -> (int) terrain.cells().chars().filter(cell -> cell == symbol).count()))
        .containsExactly(91, 91, 96);
    assertThat(terrain.cells())
        .startsWith("#".repeat(101))
        .doesNotContainPattern("[+-][#5]|[#5][+-]|\\+-|-\\+");
    assertThat(Terrain.read(new TextFile("w", terrain.text()))).isEqualTo(terrain);
  }

  private static final Map<String, Consumer<Scenario>> FORGERIES =
      Map.of(
          "one-ant-a-cell", nest -> nest.ants.x.set(1, 0),
          "single-steps", nest -> nest.ants.y.set(0, 1),
          "only-the-surrounded-die",
              nest -> {
                nest.world.emit(AntsSchema.DEATH, 1, 1, 1, 0);
                nest.ants.table.remove(1);
              },
          "fixed-ground", nest -> nest.cells.ground.set(3, AntsSchema.Ground.ROCK),
          "food-is-conserved", nest -> nest.ants.carrying.set(0, true),
          "own-markers", nest -> nest.cells.markers[0].set(1, 4),
          "score-follows-food", nest -> nest.cells.food.set(0, 1),
          "score-is-food", nest -> nest.world.scores().set(1, 1));

  static List<String> invariants() {
    return Tampering.invariantNames(new Scenario("+-/..", Scenario.STILL, Scenario.STILL).match);
  }

  @ParameterizedTest
  @MethodSource("invariants")
  void aDoctoredStateMakesAnInvariantFire(String invariant) {
    Scenario nest = new Scenario("+-/..", Scenario.STILL, Scenario.STILL);
    Tampering.expectBreach(nest.match, invariant, world -> FORGERIES.get(invariant).accept(nest));
  }

  @Test
  void aJumpThatOverflowsIsNoStandingStill() {
    Scenario nest = new Scenario("+-/..", Scenario.STILL, Scenario.STILL);
    Tampering.expectBreach(
        nest.match, "single-steps", world -> nest.ants.x.set(0, Integer.MIN_VALUE));
  }

  @Test
  void aStepWithoutRestIsABreach() {
    Scenario nest = new Scenario("+../...", "Move 0 0", Scenario.STILL).play(1);
    nest.world.begin(2);
    Invariant steps = new ColonyInvariants(nest.world).all().get(1);
    nest.ants.x.set(0, 2);
    steps.check().run();
    nest.world.begin(16);
    nest.ants.x.set(0, 1);
    nest.ants.direction.set(0, 3);
    nest.world.begin(16);
    nest.ants.x.set(0, 0);
    assertThatThrownBy(steps.check()::run).hasMessageContaining("without resting since round 2");
  }
}
