package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static terrarium.samples.Matches.GAMES;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import terrarium.game.Game;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.progress.Progress;

class HuntTest {
  private static final Game<?, ?> LUNCH = GAMES.named("lunch");
  private static final LunchPlayer IDLE = view -> LunchAction.WAIT;

  private static Hunt hunt(LunchPlayer player, Map<String, String> typed, @Nullable Double below) {
    return new Hunt(
        LUNCH,
        typed,
        List.of(new PlayerSpec("bot", "bot")),
        below,
        (setup, withReference) -> {
          Entrant entrant =
              withReference
                  ? new Host(GAMES).resolve(LUNCH, PlayerSpec.parse("champion"))
                  : Entrant.of("bot", () -> player);
          try (Match match = Match.start(LUNCH, setup, List.of(entrant))) {
            return new HuntTask(!withReference, false)
                .run(match, GAMES, OutputStream.nullOutputStream());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  @Test
  void aSoundPlayerFailsOnlyBelowTheScoreThatIsAsked() {
    assertThat(hunt(IDLE, Map.of("time", "5"), null).firstIn(1, 1, new Progress())).isEmpty();
    assertThat(hunt(IDLE, Map.of("time", "5"), 0.0).firstIn(1, 1, new Progress())).isEmpty();
    assertThat(
            hunt(IDLE, Map.of("time", "5"), 0.5)
                .firstIn(1, 1, new Progress())
                .orElseThrow()
                .description())
        .isEqualTo("seat 0 scored 0");
  }

  @Test
  void theSeedDrawsFromTheWholeRangeWhicheverEndComesFirst() {
    Hunt hunt = hunt(IDLE, Map.of("time", "4..2"), 1.0);
    assertThat(
            IntStream.range(0, 20)
                .mapToObj(
                    seed ->
                        hunt.firstIn(seed, seed, new Progress())
                            .orElseThrow()
                            .setup()
                            .settings()
                            .values()
                            .get("time")))
        .containsOnly("2", "3", "4");
    assertThat(hunt.firstIn(3, 3, new Progress())).isEqualTo(hunt.firstIn(3, 3, new Progress()));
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
    Hunt.Find smallest =
        hunt.shrink(hunt.firstIn(1, 1, new Progress()).orElseThrow(), new Progress());
    assertThat(smallest.kind()).isEqualTo("fault exception");
    assertThat(smallest.setup().settings().values())
        .isEqualTo(Map.of("time", "7", "family", "1", "monkeys", "3", "geese", "2"));
  }

  @Test
  void aLowScoreShrinksOnlyItsRangesAndOnlyWhileTheReferenceCanScore() {
    Hunt hunt = hunt(IDLE, Map.of("time", "1..500", "monkeys", "0", "geese", "0"), 1.0);
    Hunt.Find found =
        LongStream.range(0, 20)
            .mapToObj(seed -> hunt.firstIn(seed, seed, new Progress()).orElseThrow())
            .filter(hunt::isThePlayersOwn)
            .findFirst()
            .orElseThrow();
    // The quickest food is the cookie: 10 ticks at the bag, and 60 to eat.
    assertThat(hunt.shrink(found, new Progress()).setup().settings().values())
        .isEqualTo(Map.of("time", "70", "family", "4", "monkeys", "0", "geese", "0"));
  }

  @Test
  void seedsTakeTurnsThroughListedValues() {
    ParameterRanges ranges =
        new ParameterRanges(LUNCH, Map.of("monkeys", "1, 2", "geese", "3,4,5"), 1);
    assertThat(LongStream.range(5, 11).mapToObj(ranges::drawnBy)).doesNotHaveDuplicates();
    assertThatThrownBy(() -> new ParameterRanges(LUNCH, Map.of("monkeys", "1,many"), 1))
        .hasMessageContaining("not 'many'");
  }
}
