package terrarium.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import terrarium.games.lunch.LunchAction;
import terrarium.games.lunch.LunchPlayer;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.world.World;

class TestMatchesTest {
  private static void play(LunchPlayer player, Consumer<World> check) {
    TestMatches.play("lunch", Map.of("time", "9", "family", "2"), 42, () -> player, check);
  }

  private static Outcome replayNamedBy(Throwable failure) {
    Matcher command = Pattern.compile("terrarium view \"(.*?)\"").matcher(failure.getMessage());
    assertThat(command.find()).as(failure.getMessage()).isTrue();
    return Overview.read(Path.of(command.group(1))).outcome();
  }

  @Test
  void theCheckSeesEveryTick() {
    List<Integer> ticks = new ArrayList<>();
    play(view -> null, world -> ticks.add(world.tick()));
    assertThat(ticks).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
  }

  @Test
  void aFailedCheckNamesTheSeedThePlayersAndAReplayThatEndsThere() {
    Throwable failure =
        catchThrowable(
            () -> play(view -> null, world -> assertThat(world.tick()).as("early").isLessThan(4)));
    assertThat(failure)
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("lunch, seed 42, players test,test: tick 4, [early]")
        .hasMessageContaining("time=9");
    assertThat(replayNamedBy(failure))
        .extracting(Outcome::lastTick, Outcome::unfinished)
        .containsExactly(4, true);
  }

  @Test
  void aBrokenInvariantIsInTheMessageAndInTheReplay() {
    Throwable failure =
        catchThrowable(() -> play(view -> null, world -> world.scores().set(1, 99)));
    assertThat(failure).hasMessageContainingAll("seed 42", "tick 2", "invariant shared-score");
    assertThat(replayNamedBy(failure).violation().invariant()).isEqualTo("shared-score");
  }

  @Test
  void rulesThatThrowLeaveAReplayToo() {
    Throwable failure =
        catchThrowable(
            () ->
                play(
                    view -> LunchAction.EAT,
                    world -> world.table("person").column("holding").set(0, 0)));
    assertThat(failure)
        .hasMessageContainingAll("seed 42", "tick 2")
        .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    assertThat(replayNamedBy(failure).lastTick()).isEqualTo(2);
  }

  @Test
  void anAssertionInsideThePlayerIsNotSwallowed() {
    LunchPlayer strict =
        view -> {
          assertThat(view.tick()).isLessThan(3);
          return null;
        };
    assertThatThrownBy(() -> play(strict, world -> {}))
        .hasMessageContaining("tick 3, a player has the fault exception");
  }
}
