package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.games.lunch.LunchAction.*;
import static terrarium.games.lunch.Scenario.*;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeopleTest {
  private final Scenario alone = new Scenario(1, 0, 0);

  @ParameterizedTest
  @CsvSource({
    "0.3, 0.4, 300, 400",
    "0.0004, -0.0006, 0, -1",
    "30, 40, 600, 800",
    "10, 10, 707, 707",
    "-10, -10, -707, -707",
    "3e300, 4e300, 600, 800"
  })
  void aMoveGoesAtMostOneMetreAndRoundsTowardTheMover(double goalX, double goalY, int x, int y) {
    assertThat(at(alone.play(moveTo(new Point(goalX, goalY))).people, 0)).containsExactly(x, y);
  }

  @Test
  void aMoveStopsAtTheEdge() {
    assertThat(at(alone.repeat(60, moveTo(new Point(99, 0))).people, 0)).containsExactly(50_000, 0);
  }

  @Test
  void aTakeOutIsVisibleAtTheEndOfItsTenthTick() {
    assertThat(alone.play(takeOut(Item.EGG)).repeat(8).person(0, "visible")).isEqualTo(false);
    assertThat(alone.play(EAT).events()).containsExactly("Seat 0 had 1 refused: at the bag");
    assertThat(alone.person(0, "visible")).isEqualTo(true);
    assertThat(alone.play(EAT).people.left[Item.EGG.ordinal()].get(0)).isEqualTo(119);
  }

  @Test
  void aPutBackHidesAtOnceAndFreesThePersonAfterTenTicks() {
    assertThat(alone.holding(Item.EGG).play(EAT).play(PUT_BACK).person(0, "visible"))
        .isEqualTo(false);
    assertThat(alone.repeat(8).play(moveTo(new Point(1, 0))).events()).hasSize(1);
    assertThat(at(alone.play(moveTo(new Point(1, 0))).people, 0)).containsExactly(1000, 0);
    assertThat(alone.person(0, "egg")).isEqualTo("bagged");
    assertThat(alone.people.left[Item.EGG.ordinal()].get(0)).isEqualTo(119);
  }

  @Test
  void aCancelLeavesTheItemInTheBagAndLosesTheTime() {
    alone.play(takeOut(Item.EGG)).repeat(8).play(CANCEL);
    assertThat(alone.person(0, "egg")).isEqualTo("bagged");
    assertThat(alone.play(takeOut(Item.EGG)).people.timer.get(0)).isEqualTo(9);
  }

  @Test
  void heldFoodStaysVisibleOnAWalk() {
    assertThat(alone.holding(Item.EGG).play(moveTo(new Point(5, 5))).person(0, "visible"))
        .isEqualTo(true);
  }

  @ParameterizedTest
  @CsvSource({"SANDWICH2, 180, 3", "FRUIT1, 120, 2", "EGG, 120, 2", "COOKIE, 60, 4"})
  void onlyTheLastBiteScoresAndItScoresForEverySeat(Item item, int seconds, int points) {
    Scenario pair = new Scenario(2, 0, 0).holding(item).repeat(seconds - 1, EAT);
    assertThat(pair.world.scores().snapshot(2)).containsExactly(0, 0);
    assertThat(pair.play(EAT).world.scores().snapshot(2)).containsExactly(points, points);
    assertThat(pair.person(0, "holding")).isNull();
  }

  @Test
  void theWholeLunchTakes840TicksAndEndsTheGame() {
    for (Item item : Item.values()) {
      assertThat(alone.match.isOver()).isFalse();
      alone.holding(item).repeat(item.food().seconds(), EAT);
    }
    assertThat(alone.world.tick()).isEqualTo(840);
    assertThat(alone.match.isOver()).isTrue();
  }

  @Test
  void eachRefusalHasItsReason() {
    assertRefused(EAT, "hands empty");
    assertRefused(PUT_BACK, "hands empty");
    assertRefused(CANCEL, "not taking out");
    assertRefused(moveTo(new Point(Double.NaN, 0)), "bad point");
    assertRefused(moveTo(new Point(0, Double.POSITIVE_INFINITY)), "bad point");
    assertRefused(moveTo(null), "bad point");
    assertRefused(takeOut(null), "no item named");
    alone.holding(Item.COOKIE);
    assertRefused(takeOut(Item.EGG), "hands full");
    alone.repeat(60, EAT);
    assertRefused(takeOut(Item.COOKIE), "item gone");
    alone.holding(Item.EGG).play(PUT_BACK);
    assertRefused(CANCEL, "not taking out");
    assertRefused(PUT_BACK, "at the bag");
    assertThat(alone.people.timer.get(0)).isEqualTo(7);
  }

  @Test
  void everyoneChoosesFromTheSameViewOfThePreviousTick() {
    Scenario pair = new Scenario(2, 1, 1).play(moveTo(new Point(1, 0)), takeOut(Item.EGG)).play();
    assertThat(pair.views.get(1).people().get(0).position()).isEqualTo(new Point(0, 0));
    assertThat(pair.views.get(2).people())
        .containsExactly(
            new LunchView.Person(0, new Point(1, 0), null, false, false),
            new LunchView.Person(1, new Point(0, 0), null, false, true));
    assertThat(pair.views.get(3).bag().takingOut()).isEqualTo(Item.EGG);
    assertThat(pair.views.get(0).monkeys()).isNotEqualTo(pair.views.get(2).monkeys());
  }

  private void assertRefused(LunchAction action, String reason) {
    assertThat(alone.play(action).events()).containsExactly("Seat 0 had 1 refused: " + reason);
  }
}
