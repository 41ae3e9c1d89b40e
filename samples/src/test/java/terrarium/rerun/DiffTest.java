package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.rerun.Recordings.difference;
import static terrarium.rerun.Recordings.outcomeOf;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.world.Schema;

class DiffTest {
  private final Recordings files;

  DiffTest(@TempDir Path folder) {
    files = new Recordings(folder);
  }

  @Test
  void namesAndThinnessAreNoDifference() throws IOException {
    assertThat(
            difference(
                files.full("lunch", "ann=random", "time=20"),
                files.thin("lunch", "bob=random", "time=20")))
        .isEmpty();
  }

  @Test
  void theFirstDifferenceHasItsTickEntityFieldAndValues() throws IOException {
    Path honest = files.full("lunch", "idle", "time=20");
    assertThat(difference(honest, files.forge(honest, 12, world -> world.scores().set(3, 9))))
        .contains(new Difference(12, "seat 3", "score", "0", "9"));
  }

  @Test
  void anEventAloneIsADifference() throws IOException {
    Path honest = files.full("lunch", "idle", "time=20");
    assertThat(difference(honest, files.forge(honest, 4, world -> world.emit(Schema.FAULT, 1, 0))))
        .contains(new Difference(4, "event 0", "", "nothing", "'Seat 1 had a fault: exception'"));
  }

  @Test
  void aShorterMatchDiffersAfterItsLastTick() throws IOException {
    Path shorter = files.full("lunch", "idle", "time=5");
    Path longer = files.full("lunch", "idle", "time=8");
    assertThat(difference(shorter, longer))
        .contains(new Difference(6, "the whole tick", "", "absent", "present"));
    assertThat(Diff.ofOutcomes(outcomeOf(shorter), outcomeOf(longer)))
        .containsExactly("last tick 5 -> 8");
  }

  @Test
  void twoGamesDifferFromTheStart() throws IOException {
    assertThat(
            difference(
                files.full("lunch", "idle", "time=1"),
                files.full("slather", "random", "max-turns=1")))
        .contains(new Difference(0, "the game", "", "lunch", "slather"));
  }
}
