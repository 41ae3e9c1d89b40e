package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static terrarium.rerun.Recordings.replacing;
import static terrarium.samples.Matches.GAMES;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.replay.Header;

class SeatAssignmentTest {
  private static final Game<?, ?> LUNCH = GAMES.named("lunch");
  private static final Setup SETUP = Setup.of(LUNCH, Map.of(), 1, 4);
  private static final Header HEADER =
      new Header(
          SETUP,
          List.of(
              new Header.SeatLabel("ann", "cautious", Entrant.Origin.BUILT_IN),
              new Header.SeatLabel("random", "random", Entrant.Origin.BUILT_IN),
              new Header.SeatLabel("random", "random", Entrant.Origin.BUILT_IN),
              new Header.SeatLabel("bob", "champion", Entrant.Origin.SUPPLIED)),
          LUNCH.schema(SETUP),
          false,
          null);

  private static List<String> seated(SeatAssignment assignment) {
    return assignment.assign(LUNCH, HEADER).entrants().stream()
        .map(seat -> seat.name() + "=" + (seat.launcher() == null ? "nobody" : seat.player()))
        .toList();
  }

  private static SeatAssignment supplying(String player) {
    return new SeatAssignment(GAMES, new Host(GAMES), List.of(), List.of(player));
  }

  @Test
  void builtInsKeepTheirSeatsAndALabelChoosesNoPlayer() {
    assertThat(seated(replacing()))
        .containsExactly("ann=cautious", "random=random", "random=random", "bob=nobody");
  }

  @Test
  void aNumberReplacesOneSeatAndANameAllThatHaveIt() {
    assertThat(replacing("1=idle").assign(LUNCH, HEADER).replaced()).containsExactly(1);
    assertThat(replacing("RANDOM=idle").assign(LUNCH, HEADER).replaced()).containsExactly(1, 2);
  }

  @Test
  void aSeatKeepsOnlyANameThatWasGivenToIt() {
    assertThat(seated(replacing("ann=idle", "random=idle")))
        .startsWith("ann=idle", "idle=idle", "idle=idle");
  }

  @Test
  void aPlayerSuppliedAgainTakesItsSeatWithoutReplacingIt() {
    assertThat(seated(supplying("bob=idle"))).endsWith("bob=idle");
    assertThat(supplying("bob=idle").assign(LUNCH, HEADER).replaced()).isEmpty();
  }

  @Test
  void aMistakeListsTheSeatsThatThereAre() {
    assertThat(replacing("4=idle").misfit(HEADER))
        .contains("it has no seat 4; its seats are 0 to 3, named ann, random, bob");
    assertThat(supplying("eve=idle").unusedPlayer(List.of(HEADER)).orElseThrow())
        .contains("ann, random, bob");
    assertThatThrownBy(() -> replacing("idle")).hasMessageContaining("SEAT=PLAYER");
  }
}
