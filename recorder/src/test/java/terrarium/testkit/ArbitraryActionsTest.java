package terrarium.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import terrarium.game.Rng;
import terrarium.games.ants.Brain;

class ArbitraryActionsTest {
  enum Pace {
    SLOW,
    FAST
  }

  record Aim(double x, Pace pace) {}

  record Shot(int power, Aim aim) {}

  sealed interface Order {}

  record Halt() implements Order {}

  record Repeat(byte times, List<Order> orders) implements Order {}

  @SuppressWarnings("ArrayRecordComponent") // A game may have one.
  record Bundle(
      long[] array,
      Set<String> set,
      Map<Pace, Float> map,
      Optional<Boolean> optional,
      Runnable other) {}

  record Impossible(int number) {
    Impossible {
      throw new IllegalArgumentException("never");
    }
  }

  private static <A> List<A> drawn(Class<A> type) {
    Rng random = new Rng(1);
    return Stream.generate(() -> ArbitraryActions.draw(type, random)).limit(400).toList();
  }

  @Test
  void numbersAreSmallOutOfRangeOrNotNumbersAtAll() {
    assertThat(drawn(Shot.class))
        .extracting(Shot::power)
        .contains(-1, 0, 1, 4, Integer.MIN_VALUE, Integer.MAX_VALUE);
    assertThat(drawn(Aim.class))
        .extracting(Aim::x)
        .contains(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1.0)
        .anyMatch(x -> x > 0.1 && x < 0.9);
  }

  @Test
  void aPartMayBeNullButTheActionIsNot() {
    assertThat(drawn(Shot.class)).doesNotContainNull().extracting(Shot::aim).containsNull();
    assertThat(drawn(Aim.class)).extracting(Aim::pace).containsOnly(Pace.SLOW, Pace.FAST, null);
    assertThat(drawn(Pace.class)).containsOnly(Pace.SLOW, Pace.FAST);
  }

  @Test
  void aSealedTypeThatHoldsItselfGivesEachOfItsForms() {
    assertThat(drawn(Order.class))
        .contains(new Halt())
        .anyMatch(
            order ->
                order instanceof Repeat repeat
                    && repeat.orders() != null
                    && repeat.orders().stream().anyMatch(Repeat.class::isInstance));
  }

  @Test
  void collectionsAreFilledAndAnUnknownTypeIsNull() {
    assertThat(drawn(Bundle.class))
        .allMatch(bundle -> bundle.other() == null)
        .anyMatch(
            bundle ->
                bundle.array() != null
                    && LongStream.of(bundle.array()).anyMatch(item -> item == Long.MIN_VALUE))
        .anyMatch(bundle -> bundle.set() != null && bundle.set().contains(""))
        .anyMatch(bundle -> bundle.map() != null && bundle.map().containsValue(Float.NaN))
        .anyMatch(bundle -> Optional.of(true).equals(bundle.optional()));
  }

  @Test
  void aTypeWhosePartsMustAgreeIsMadeInManySizes() {
    assertThat(drawn(Brain.class)).extracting(brain -> brain.states().size()).contains(2, 10, 30);
  }

  @Test
  void aGeneratorsSeedDecidesTheActions() {
    assertThat(drawn(Shot.class)).isEqualTo(drawn(Shot.class));
  }

  @Test
  void aTypeThatCannotBeMadeSaysWhy() {
    assertThatThrownBy(() -> drawn(Impossible.class))
        .hasMessageContainingAll("Impossible", "never");
  }
}
