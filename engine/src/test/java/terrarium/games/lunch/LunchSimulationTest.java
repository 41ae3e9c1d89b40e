package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static terrarium.games.lunch.LunchAction.CANCEL;
import static terrarium.games.lunch.LunchAction.EAT;
import static terrarium.games.lunch.LunchAction.PUT_BACK;
import static terrarium.games.lunch.LunchAction.WAIT;
import static terrarium.games.lunch.LunchAction.moveTo;
import static terrarium.games.lunch.LunchAction.takeOut;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Rng;
import terrarium.games.lunch.LunchView.Animal;
import terrarium.player.SimulatedEvent;
import terrarium.player.Simulation;

class LunchSimulationTest {
  /** From the last two views that the first seat was shown. */
  private static Simulation<LunchView, LunchAction> simulate(Scenario picnic, long seed) {
    List<LunchView> seen = viewsOfFirstSeat(picnic);
    return seen.get(seen.size() - 1).simulate(seen.get(seen.size() - 2), seed);
  }

  private static List<LunchView> viewsOfFirstSeat(Scenario picnic) {
    return picnic.views.stream().filter(view -> view.seat() == 0).toList();
  }

  /** The views and events of so many ticks in which everyone goes on. */
  private static List<Object> goOn(Simulation<LunchView, LunchAction> future, int ticks) {
    List<Object> told = new ArrayList<>();
    for (int i = 0; i < ticks; i++) {
      future.step();
      told.add(future.view());
      told.addAll(future.events());
    }
    return told;
  }

  private static List<SimulatedEvent> eventsIn(List<Object> told) {
    return told.stream()
        .filter(SimulatedEvent.class::isInstance)
        .map(SimulatedEvent.class::cast)
        .toList();
  }

  private static LunchAction anyAction(Rng random) {
    return switch (random.nextInt(20)) {
      case 0 -> PUT_BACK;
      case 1 -> CANCEL;
      case 2 -> moveTo(new Point(random.nextInt(-60, 60), random.nextInt(-60, 60)));
      case 3, 4, 5 -> takeOut(Item.ALL.get(random.nextInt(Item.ALL.size())));
      default -> EAT;
    };
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyViewIsRestoredAndItsPeopleTakeTheNextStepAsInTheMatch(boolean stealFirst) {
    Scenario picnic = new Scenario(3, 4, 3, stealFirst);
    Rng random = new Rng(1);
    List<List<LunchAction>> actions = new ArrayList<>();
    while (picnic.world.tick() < 600 && !picnic.match.isOver()) {
      actions.add(List.of(anyAction(random), anyAction(random), anyAction(random)));
      picnic.play(actions.get(actions.size() - 1).toArray(LunchAction[]::new));
    }

    List<LunchView> seen = viewsOfFirstSeat(picnic);
    assertThat(seen.get(seen.size() - 1).geese()).hasSizeLessThan(3);
    for (int i = 1; i + 1 < seen.size(); i++) {
      Simulation<LunchView, LunchAction> future = seen.get(i).simulate(seen.get(i - 1), i);
      assertThat(future.view()).isEqualTo(seen.get(i));
      future.step(actions.get(i));
      assertThat(future.view().bag()).isEqualTo(seen.get(i + 1).bag());
      assertThat(future.view().me()).isEqualTo(seen.get(i + 1).me());
    }
  }

  @Test
  void twoMatchesWithTheSameViewsGiveTheSameSimulation() {
    Scenario one = new Scenario(2, 30, 15).play(WAIT, takeOut(Item.COOKIE)).repeat(3);
    Scenario other = new Scenario(2, 30, 15).play(WAIT, takeOut(Item.SANDWICH1)).repeat(3);
    assertThat(viewsOfFirstSeat(one)).isEqualTo(viewsOfFirstSeat(other));

    assertThat(goOn(simulate(one, 7), 40)).isEqualTo(goOn(simulate(other, 7), 40));

    assertThat(viewsOfFirstSeat(one.repeat(10))).isNotEqualTo(viewsOfFirstSeat(other.repeat(10)));
  }

  @Test
  void anotherPersonsHiddenItemIsDrawnFromTheSeed() {
    Scenario picnic = new Scenario(2, 0, 0).play(WAIT, takeOut(Item.COOKIE)).play();
    List<Food> shown = new ArrayList<>();
    for (int seed = 0; seed < 40; seed++) {
      Simulation<LunchView, LunchAction> future = simulate(picnic, seed);
      goOn(future, 8);
      assertThat(future.view().people().get(1).food()).isNull();
      future.step();
      shown.add(future.view().people().get(1).food());
    }
    assertThat(shown).containsOnly(Food.values());
  }

  @Test
  void animalsKeepTheHeadingsThatThePreviousViewShows() {
    Scenario picnic = new Scenario(1, 30, 15).repeat(7);
    List<LunchView> seen = viewsOfFirstSeat(picnic);
    Simulation<LunchView, LunchAction> future = seen.get(1).simulate(seen.get(0), 9);
    Simulation<LunchView, LunchAction> blind = seen.get(1).simulate(null, 9);
    goOn(future, 5);
    goOn(blind, 5);

    List<Animal> inland =
        seen.get(6).monkeys().stream()
            .filter(monkey -> monkey.position().distanceTo(new Point(0, 0)) < 43)
            .toList();
    assertThat(inland).hasSizeGreaterThan(10);
    assertThat(future.view().monkeys()).containsAll(inland);
    assertThat(blind.view().monkeys()).doesNotContainAnyElementsOf(inland);
  }

  @Test
  void aMonkeyThatWasChasingTakesANewHeadingWhenTheFoodIsHidden() {
    Scenario picnic = new Scenario(1, 1, 0).holding(Item.EGG);
    Scenario.place(picnic.monkeys, 0, 20_000, 10_000);
    picnic.repeat(2);

    assertThat(
            LongStream.range(0, 10)
                .mapToObj(
                    seed -> {
                      Simulation<LunchView, LunchAction> future = simulate(picnic, seed);
                      future.step(PUT_BACK);
                      return future.view().monkeys();
                    }))
        .doesNotHaveDuplicates();
  }

  @Test
  void seatsWithNoActionGoOnEatingAndWalking() {
    LunchAction east = moveTo(new Point(50, 0));
    Scenario picnic =
        new Scenario(3, 0, 0).holding(Item.COOKIE, Item.EGG).repeat(2, EAT, EAT, east);
    Simulation<LunchView, LunchAction> future = simulate(picnic, 1);

    goOn(future, 5);
    assertThat(future.view().people().get(1).eating()).isTrue();
    assertThat(future.view().people().get(2).position()).isEqualTo(new Point(6, 0));

    future.step(Arrays.asList(null, WAIT, moveTo(new Point(6, 3))));
    assertThat(eventsIn(goOn(future, 100)))
        .containsExactly(new SimulatedEvent(70, "finished", Map.of("person", 0, "item", "cookie")));
    assertThat(future.view().people().get(2).position()).isEqualTo(new Point(6, 3));
  }

  @Test
  void aViewShowsATheftThoughThoseBeforeItWereNotAskedFor() {
    Simulation<LunchView, LunchAction> future = simulate(new Scenario(1, 30, 0).repeat(2), 1);
    assertThat(future.view().bag().has(Item.COOKIE)).isTrue();
    future.step(takeOut(Item.COOKIE));
    IntStream.range(0, 80).forEach(tick -> future.step());
    assertThat(future.view().bag().has(Item.COOKIE)).isFalse();
  }

  @Test
  void aRefusalIsAnEventOfItsOwnStepOnly() {
    Simulation<LunchView, LunchAction> future = simulate(new Scenario(1, 0, 0).repeat(2), 1);
    future.step(EAT);
    assertThat(future.events()).hasSize(1);
    SimulatedEvent refusal = future.events().get(0);
    assertThat(refusal.fields()).containsEntry("reason", "hands_empty");
    assertThat(refusal.number("count")).isOne();
    assertThatThrownBy(() -> refusal.number("reason")).hasMessageContaining("no number 'reason'");
    future.step();
    assertThat(future.events()).isEmpty();
  }

  @Test
  void itEndsWithTheLastFoodAndThenStandsStill() {
    Simulation<LunchView, LunchAction> future = simulate(new Scenario(1, 0, 0).repeat(2), 1);
    for (Item item : Item.ALL) {
      future = future.copy();
      future.step(takeOut(item));
      goOn(future, Lunch.BAG_TICKS - 1);
      future.step(EAT);
      assertThat(future.isOver()).isFalse();
      goOn(future, item.food().seconds() - 1);
    }
    assertThat(future.isOver()).isTrue();
    future.step(EAT);
    assertThat(future.events()).isEmpty();
    assertThat(future.view().tick()).isEqualTo(2 + 840);
  }

  @Test
  void aStepForTheWrongNumberOfSeatsIsRefused() {
    Simulation<LunchView, LunchAction> future = simulate(new Scenario(3, 0, 0).repeat(2), 1);
    assertThatThrownBy(() -> future.step(List.of(EAT))).hasMessageContaining("each of 3 seats");
  }
}
