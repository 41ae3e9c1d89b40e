package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.games.lunch.Scenario.at;
import static terrarium.games.lunch.Scenario.place;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.match.Tampering;
import terrarium.world.Column;

/** Boundaries, ties and the second axis, where a slip would leave most matches unchanged. */
class LunchDetailsTest {
  private static final int EGG = Item.EGG.ordinal();

  private static LunchView lastView(Scenario picnic) {
    return picnic.views.get(picnic.views.size() - 1);
  }

  @Test
  void aMatchLastsExactlyItsTime() {
    Scenario picnic = new Scenario(1, 0, 0);
    assertThat(picnic.match.finish().tick()).isEqualTo(3600);
    assertThat(picnic.views.get(0).ticksLeft()).isEqualTo(3600);
    assertThat(lastView(picnic).ticksLeft()).isEqualTo(1);
  }

  @Test
  void animalsStartAllOverTheField() {
    PositionColumns monkeys = new Scenario(1, 200, 0).monkeys;
    for (Column axis : List.of(monkeys.x, monkeys.y)) {
      assertThat(IntStream.of(axis.snapshot(200)).boxed())
          .anyMatch(place -> place < -40_000)
          .anyMatch(place -> place > 40_000);
    }
  }

  @Test
  void aStepGoesTowardItsGoalFromAnywhere() {
    Scenario picnic = new Scenario(1, 0, 0);
    place(picnic.people, 0, 10_000, 20_000);
    assertThat(at(picnic.play(LunchAction.moveTo(new Point(13, 24))).people, 0))
        .containsExactly(10_600, 20_800);
    assertThat(new Point(10, 20).distanceTo(new Point(13, 24))).isEqualTo(5);
  }

  @Test
  void aBagFollowsATakeOutItsCancellingAndEachBite() {
    Scenario picnic = new Scenario(1, 0, 0).play(LunchAction.takeOut(Item.EGG));
    assertThat(picnic.play(LunchAction.takeOut(Item.COOKIE)).events().toString())
        .contains("at the bag");
    assertThat(lastView(picnic).bag().takingOut()).isEqualTo(Item.EGG);
    assertThat(lastView(picnic.play(LunchAction.CANCEL).play()).bag().takingOut()).isNull();

    LunchView.Bag bag = lastView(picnic.holding(Item.COOKIE).repeat(3, LunchAction.EAT)).bag();
    assertThat(bag.secondsLeft(Item.COOKIE)).isEqualTo(58);
    assertThat(bag.has(Item.COOKIE)).isTrue();
    bag = lastView(picnic.repeat(57, LunchAction.EAT).play()).bag();
    assertThat(bag.has(Item.COOKIE)).isFalse();
    assertThat(bag.held()).isNull();
    assertThat(bag.secondsLeft(Item.COOKIE)).isZero();
    assertThat(bag.secondsLeft())
        .isEqualTo(
            Map.of(
                Item.SANDWICH1,
                180,
                Item.SANDWICH2,
                180,
                Item.FRUIT1,
                120,
                Item.FRUIT2,
                120,
                Item.EGG,
                120));
  }

  @Test
  void ofTwoGeeseEquallyNearTheLowerIdSteals() {
    Scenario picnic = new Scenario(1, 0, 2).holding(Item.SANDWICH1);
    place(picnic.geese, 0, 4000, 0);
    place(picnic.geese, 1, -4000, 0);
    assertThat(picnic.play().events()).singleElement().asString().startsWith("Goose 0 took");
  }

  private record Forgery(String invariant, Consumer<Scenario> change) {}

  static List<Forgery> forgeries() {
    return List.of(
        new Forgery("in-the-field", s -> s.monkeys.x.set(0, -50_001)),
        new Forgery("in-the-field", s -> s.people.y.set(0, 50_001)),
        new Forgery("speed-caps", s -> s.monkeys.y.set(0, s.monkeys.y.before(0) + 1001)),
        new Forgery("speed-caps", s -> s.geese.x.set(0, s.geese.x.before(0) + 3001)),
        new Forgery("same-cast", s -> s.monkeys.table.remove(0)),
        new Forgery("same-cast", s -> s.geese.table.add(1)),
        new Forgery("bag-work", s -> s.people.whereabouts[EGG].set(0, Whereabouts.BAGGED)),
        new Forgery("theft-has-cause", s -> s.people.whereabouts[EGG].set(0, Whereabouts.STOLEN)));
  }

  @ParameterizedTest
  @MethodSource("forgeries")
  void anInvariantWatchesEveryKindThatItNames(Forgery forgery) {
    Scenario picnic = new Scenario(1, 1, 1).holding(Item.EGG);
    Tampering.expectBreach(
        picnic.match, forgery.invariant(), world -> forgery.change().accept(picnic));
  }
}
