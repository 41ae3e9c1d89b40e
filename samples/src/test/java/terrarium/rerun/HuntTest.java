package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.samples.Matches.GAMES;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.match.Entrant;

class HuntTest {
  private static final Game<?, ?> LUNCH = GAMES.named("lunch");
  private static final LunchPlayer IDLE = view -> LunchAction.WAIT;

  private static Hunt hunt(LunchPlayer player, Map<String, String> typed, @Nullable Double below) {
    return new Hunt(LUNCH, typed, List.of(Entrant.of("bot", () -> player)), below);
  }

  @Test
  void aSoundPlayerFailsOnlyBelowTheScoreThatIsAsked() {
    assertThat(hunt(IDLE, Map.of("time", "5"), null).trySeed(1)).isEmpty();
    assertThat(hunt(IDLE, Map.of("time", "5"), 0.0).trySeed(1)).isEmpty();
    assertThat(hunt(IDLE, Map.of("time", "5"), 0.5).trySeed(1).orElseThrow().description())
        .isEqualTo("seat 0 scored 0");
  }

  @Test
  void theSeedDrawsFromTheWholeRangeWhicheverEndComesFirst() {
    Hunt hunt = hunt(IDLE, Map.of("time", "4..2"), 1.0);
    assertThat(
            IntStream.range(0, 20)
                .mapToObj(
                    seed ->
                        hunt.trySeed(seed).orElseThrow().setup().settings().values().get("time")))
        .containsOnly("2", "3", "4");
    assertThat(hunt.trySeed(3)).isEqualTo(hunt.trySeed(3));
  }

  @Test
  void aFaultShrinksRangesAndDefaultsButNotWhatWasFixed() {
    LunchPlayer brittle =
        view -> {
          if (view.tick() == 7) {
            throw new IllegalStateException();
          }
          return LunchAction.WAIT;
        };
    Hunt hunt = hunt(brittle, Map.of("monkeys", "3..50", "geese", "2"), null);
    Hunt.Find smallest = hunt.shrink(hunt.trySeed(1).orElseThrow());
    assertThat(smallest.kind()).isEqualTo("fault exception");
    assertThat(smallest.setup().settings().values())
        .isEqualTo(Map.of("time", "7", "family", "1", "monkeys", "3", "geese", "2"));
  }

  @Test
  void aLowScoreShrinksOnlyTheRanges() {
    Hunt hunt = hunt(IDLE, Map.of("time", "10..30"), 1.0);
    assertThat(hunt.shrink(hunt.trySeed(1).orElseThrow()).setup().settings())
        .isEqualTo(Setup.of(LUNCH, Map.of("time", "10"), 1, 1).settings());
  }
}
