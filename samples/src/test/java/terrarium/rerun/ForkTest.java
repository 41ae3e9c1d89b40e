package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static terrarium.rerun.Recordings.difference;
import static terrarium.rerun.Recordings.headerOf;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Sha256;
import terrarium.match.Entrant;
import terrarium.replay.Header;

class ForkTest {
  private final Recordings files;

  ForkTest(@TempDir Path folder) {
    files = new Recordings(folder);
  }

  @Test
  void aForkPartsFromItsParentInTheNextTickAndNamesIt() throws IOException {
    Path parent = files.full("lunch", "cautious", "time=40");
    Path fork = files.fork(parent, 10, "2=idle");
    assertThat(difference(parent, fork))
        .contains(new Difference(11, "action 2", "", "present", "absent"));
    assertThat(headerOf(fork).parent())
        .extracting(Header.Parent::name, Header.Parent::sha256, Header.Parent::tick)
        .containsExactly(parent.getFileName().toString(), Sha256.of(parent), 10);
  }

  @Test
  void aPlayerThatIsPutBackInItsSeatPlaysTheSameMatch() throws IOException {
    Path parent = files.full("lunch", "random", "time=40");
    assertThat(difference(parent, files.fork(parent, 20, "0=random"))).isEmpty();
  }

  @Test
  void seatsWithoutAPlayerRepeatTheirActions() throws IOException {
    Path parent = files.supplied("lunch", "random", "time=40");
    Path fork = files.fork(parent, 5);
    assertThat(difference(parent, fork)).isEmpty();
    assertThat(headerOf(fork).seats())
        .extracting(Header.SeatLabel::origin)
        .containsOnly(Entrant.Origin.REPEATED);
  }

  @Test
  void aThinParentGivesTheSameForkAsAFullOne() throws IOException {
    Path ofThin = files.fork(files.thin("lunch", "cautious", "time=40"), 10, "0=random");
    Path ofFull = files.fork(files.full("lunch", "cautious", "time=40"), 10, "0=random");
    assertThat(difference(ofThin, ofFull)).isEmpty();
  }

  @Test
  void aTickOutsideTheParentIsRefused() throws IOException {
    Path parent = files.full("lunch", "idle", "time=5");
    assertThatThrownBy(() -> files.fork(parent, 6)).hasMessageContaining("from 0 to 5, not 6");
    assertThatThrownBy(() -> files.fork(parent, -1)).hasMessageContaining("not -1");
  }

  @Test
  void aForgedParentForksOnlyBeforeTheForgery() throws IOException {
    Path honest = files.full("lunch", "cautious", "time=40");
    Path forged = files.forge(honest, 20, world -> world.scores().add(0, 1));
    assertThat(difference(honest, files.fork(forged, 19))).isEmpty();
    assertThatThrownBy(() -> files.fork(forged, 20))
        .hasMessageContainingAll("cannot be forked", "tick 20, seat 0");
  }

  @Test
  void aGameWhoseActionsDependOnTheStateNeedsEveryPlayer() throws IOException {
    Path parent = files.supplied("slather", "random", "cells=2 max-turns=5");
    assertThatThrownBy(() -> files.fork(parent, 2))
        .hasMessageContaining("give a player for every seat");
  }
}
