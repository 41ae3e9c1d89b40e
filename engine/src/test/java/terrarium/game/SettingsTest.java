package terrarium.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.games.lunch.Lunch;

class SettingsTest {
  private final Game<?, ?> lunch = new Lunch();

  @Test
  void defaultsAreFilledInAndNumbersGetOneSpelling() {
    assertThat(Settings.parse(lunch, Map.of("time", " +0600 "), 1).values())
        .containsExactly(
            Map.entry("time", "600"),
            Map.entry("family", "4"),
            Map.entry("monkeys", "30"),
            Map.entry("geese", "15"));
  }

  @Test
  void familyFollowsTheNumberOfPlayersUnlessItIsGiven() {
    assertThat(Setup.of(lunch, Map.of(), 0, 3).seats()).isEqualTo(3);
    assertThat(Setup.of(lunch, Map.of("family", "5"), 0, 3).seats()).isEqualTo(5);
    assertThatThrownBy(() -> Setup.of(lunch, Map.of("family", "2"), 0, 3))
        .hasMessageContaining("3 players were given for 2 seats");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "1000001", "1.5", "ten", "", "1e999999999", "99999999999999999999"})
  void aBadNumberIsRefusedWithItsRange(String typed) {
    assertThatThrownBy(() -> Settings.parse(lunch, Map.of("time", typed), 1))
        .isInstanceOf(InputException.class)
        .hasMessage("--time must be a whole number from 1 to 1000000, not '" + typed + "'");
  }

  @Test
  void anUnknownParameterListsTheKnownOnes() {
    assertThatThrownBy(() -> Settings.parse(lunch, Map.of("ducks", "1"), 1))
        .hasMessageContaining("time, family, monkeys, geese");
  }
}
