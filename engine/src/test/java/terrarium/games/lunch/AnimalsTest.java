package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.games.lunch.Scenario.*;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimalsTest {
  @ParameterizedTest
  @CsvSource({"40000, 0", "40001,"})
  void aMonkeySeesFoodWithinFortyMetres(int distance, Integer target) {
    Scenario picnic = new Scenario(1, 1, 0).holding(Item.EGG);
    place(picnic.monkeys, 0, distance, 0);
    assertThat(picnic.play().target(picnic.monkeys, 0)).isEqualTo(target);
  }

  @ParameterizedTest
  @CsvSource({"20000, SANDWICH1, 0", "20001, SANDWICH1,", "10000, COOKIE,"})
  void aGooseSeesOnlySandwichesWithinTwentyMetres(int distance, Item item, Integer target) {
    Scenario picnic = new Scenario(1, 0, 1).holding(item);
    place(picnic.geese, 0, 0, distance);
    assertThat(picnic.play().target(picnic.geese, 0)).isEqualTo(target);
  }

  @ParameterizedTest
  @CsvSource({"10000, 9000", "2400, 2000", "2000, 2000", "1500, 2000", "200, 1200"})
  void aMonkeyMakesForThePointTwoMetresAway(int from, int to) {
    Scenario picnic = new Scenario(1, 1, 0).holding(Item.EGG);
    place(picnic.monkeys, 0, from, 0);
    assertThat(at(picnic.play().monkeys, 0)).containsExactly(to, 0);
  }

  @Test
  void aMonkeyOnTheVerySameSpotBacksOffAFullStep() {
    Scenario picnic = new Scenario(1, 1, 0).holding(Item.EGG);
    place(picnic.monkeys, 0, 0, 0);
    assertThat(Math.hypot(picnic.play().monkeys.x.get(0), picnic.monkeys.y.get(0)))
        .isBetween(998.0, 1000.0);
  }

  @Test
  void aMonkeyPassesANearerPersonWithoutFoodAndTiesGoToTheLowestId() {
    Scenario picnic = new Scenario(3, 1, 0).holding(Item.EGG, Item.EGG);
    place(picnic.people, 0, -10_000, 0);
    place(picnic.people, 1, 10_000, 0);
    place(picnic.monkeys, 0, 0, 0);
    assertThat(at(picnic.play().monkeys, 0)).containsExactly(-1000, 0);
  }

  @ParameterizedTest
  @CsvSource({"6000, stolen", "6001, held"})
  void thirdMonkeyWithinFiveMetresTakesTheFoodOfEveryoneInReach(int thirdStartsAt, String fate) {
    Scenario picnic = new Scenario(2, 3, 0).holding(Item.EGG, Item.EGG);
    place(picnic.monkeys, 0, 2000, 0);
    place(picnic.monkeys, 1, -2000, 0);
    place(picnic.monkeys, 2, 0, thirdStartsAt);
    assertThat(List.of(picnic.play().person(0, "egg"), picnic.person(1, "egg"))).containsOnly(fate);
  }

  @ParameterizedTest
  @CsvSource({"5000, stolen", "5001, held", "500, stolen"})
  void aGooseWithinTwoMetresTakesTheSandwichAndLeaves(int from, String fate) {
    Scenario picnic = new Scenario(1, 0, 1).holding(Item.SANDWICH1);
    place(picnic.geese, 0, from, 0);
    assertThat(picnic.play().person(0, "sandwich1")).isEqualTo(fate);
    assertThat(picnic.geese.table.has(0)).isEqualTo(fate.equals("held"));
  }

  @Test
  void peopleAreRobbedInIdOrderByTheNearestGooseAndThenByMonkeys() {
    Scenario picnic = new Scenario(3, 3, 2).holding(Item.SANDWICH1, Item.SANDWICH1, Item.SANDWICH1);
    IntStream.range(0, 3).forEach(id -> place(picnic.monkeys, id, 2000, 0));
    place(picnic.geese, 0, 4500, 0);
    place(picnic.geese, 1, 4000, 0);
    assertThat(picnic.play().events())
        .containsExactly(
            "Goose 1 took sandwich1 from person 0",
            "Goose 0 took sandwich1 from person 1",
            "Monkeys took sandwich1 from person 2");
  }

  @ParameterizedTest
  @CsvSource({"0, PUT_BACK, held", "59, EAT, finished", "58, EAT, stolen"})
  void peopleActBeforeAnimalsDo(int bites, LunchAction.Type action, String fate) {
    Scenario picnic = new Scenario(1, 3, 0).holding(Item.COOKIE);
    picnic.people.left[Item.COOKIE.ordinal()].add(0, -bites);
    IntStream.range(0, 3).forEach(id -> place(picnic.monkeys, id, 5500, 0));
    assertThat(picnic.play(new LunchAction(action, null, null)).person(0, "cookie"))
        .isEqualTo(fate);
  }

  @Test
  void foodCanBeStolenInTheTickThatItAppears() {
    Scenario picnic = new Scenario(1, 3, 0).play(LunchAction.takeOut(Item.EGG)).repeat(8);
    IntStream.range(0, 3).forEach(id -> place(picnic.monkeys, id, 3000, 0));
    assertThat(picnic.play().person(0, "egg")).isEqualTo("stolen");
  }

  @Test
  void aWandererGoesStraightStopsOnTheEdgeAndTurnsInward() {
    Scenario picnic = new Scenario(1, 0, 1);
    PositionColumns goose = picnic.geese;
    List<Integer> heading = null;
    int edges = 0;
    for (int tick = 0; tick < 2000; tick++) {
      picnic.play();
      List<Integer> step =
          List.of(goose.x.get(0) - goose.x.before(0), goose.y.get(0) - goose.y.before(0));
      assertThat(step).isNotEqualTo(List.of(0, 0));
      if (Math.max(Math.abs(goose.x.get(0)), Math.abs(goose.y.get(0))) == Lunch.EDGE_MM) {
        edges++;
        heading = null;
      } else {
        assertThat(Math.hypot(step.get(0), step.get(1))).isBetween(2998.0, 3000.0);
        assertThat(step).isEqualTo(heading == null ? step : heading);
        heading = step;
      }
    }
    assertThat(edges).isGreaterThan(40);
  }

  @Test
  void anAnimalThatLosesItsTargetDrawsANewHeading() {
    Scenario picnic = new Scenario(1, 1, 0).holding(Item.EGG);
    PositionColumns monkey = picnic.monkeys;
    List<Integer> old =
        List.of(monkey.x.get(0) - monkey.x.before(0), monkey.y.get(0) - monkey.y.before(0));
    place(monkey, 0, 10_000, 0);
    picnic.play().play(LunchAction.PUT_BACK);
    assertThat(List.of(monkey.x.get(0) - 9000, monkey.y.get(0)))
        .isNotEqualTo(old)
        .isNotEqualTo(List.of(-1000, 0));
  }

  @Test
  void changingTheCountsDoesNotMoveTheOtherAnimals() {
    Scenario few = new Scenario(1, 2, 2);
    Scenario many = new Scenario(5, 9, 7);
    assertThat(at(many.monkeys, 1)).isEqualTo(at(few.monkeys, 1));
    assertThat(at(many.geese, 1)).isEqualTo(at(few.geese, 1)).isNotEqualTo(at(few.monkeys, 1));
  }
}
