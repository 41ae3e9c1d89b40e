package terrarium.games.lunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static terrarium.games.lunch.Scenario.place;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Invariant;
import terrarium.games.lunch.LunchSchema.Whereabouts;
import terrarium.match.Tampering;

class LunchInvariantsTest {
  private static final int EGG = Item.EGG.ordinal();
  private static final int COOKIE = Item.COOKIE.ordinal();

  /** Each spoils a tick in which person 0 eats an egg, person 1 waits and monkey 0 chases. */
  private static final Map<String, Consumer<Scenario>> FORGERIES =
      Map.ofEntries(
          Map.entry("in-the-field", s -> s.geese.y.set(0, 50_001)),
          Map.entry("same-cast", s -> s.monkeys.table.remove(1)),
          Map.entry("speed-caps", s -> place(s.people, 1, 1000, 1)),
          Map.entry("still-while-busy", s -> s.people.x.add(0, 1)),
          Map.entry("shy-monkeys", s -> place(s.monkeys, 0, 1999, 0)),
          Map.entry("one-item", s -> s.people.whereabouts[COOKIE].set(0, Whereabouts.HELD)),
          Map.entry("item-fates", s -> s.people.whereabouts[EGG].set(0, Whereabouts.FINISHED)),
          Map.entry("bites", s -> s.people.left[EGG].add(0, -1)),
          Map.entry("bag-work", s -> s.people.whereabouts[EGG].set(1, Whereabouts.HELD)),
          Map.entry("visibility", s -> s.people.visible.set(0, false)),
          Map.entry("points", s -> s.people.points.set(1, 4)),
          Map.entry("shared-score", s -> s.world.scores().set(1, 1)),
          Map.entry(
              "theft-has-cause",
              s -> {
                s.people.whereabouts[EGG].set(0, Whereabouts.STOLEN);
                s.world.emit(LunchSchema.MONKEY_THEFT, 0, EGG);
              }),
          Map.entry(
              "cause-has-theft",
              s -> IntStream.range(0, 3).forEach(id -> place(s.monkeys, id, 3000, 4000))),
          Map.entry("goose-steals-once", s -> s.geese.table.remove(0)));

  static List<String> invariants() {
    return Tampering.invariantNames(new Scenario(1, 0, 0).match);
  }

  @ParameterizedTest
  @MethodSource("invariants")
  void aDoctoredStateMakesItFire(String invariant) {
    Scenario picnic = new Scenario(2, 3, 1).holding(Item.EGG).intend(LunchAction.EAT);
    place(picnic.monkeys, 0, 2500, 0);
    Tampering.expectBreach(
        picnic.match, invariant, world -> FORGERIES.get(invariant).accept(picnic));
  }

  @Test
  void aViolationStopsTheMatchAndNamesTickAndEntity() {
    Scenario picnic = new Scenario(2, 0, 0).repeat(4);
    picnic.people.points.set(1, 3);
    picnic.match.advance();
    assertThat(picnic.match.isOver()).isTrue();
    assertThat(picnic.match.violation().orElseThrow())
        .hasToString(
            "tick 5, person 1, points: is 3, but the finished items make 0 (invariant points)");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTickOfOneOrderOfTheftBreaksTheInvariantsOfTheOther(boolean stealFirst) {
    Scenario picnic = new Scenario(1, 3, 0, stealFirst).holding(Item.EGG);
    IntStream.range(0, 3).forEach(id -> place(picnic.monkeys, id, 5500, 0));
    picnic.play(LunchAction.EAT);
    assertThat(picnic.events()).hasSize(stealFirst ? 0 : 1);
    List<Invariant> other = new TheftInvariants(picnic.world, !stealFirst).all();
    assertThatThrownBy(() -> other.forEach(invariant -> invariant.check().run()))
        .hasMessageContaining(stealFirst ? "was not taken" : "no thief in reach");
  }
}
