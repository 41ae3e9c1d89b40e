package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What users stored with the first release. These files are never regenerated. */
class FrozenTest {
  private static final Path FROZEN = Path.of("../samples/frozen");

  @Test
  void itsTournamentIsStillWholeAndItsThinReplaysStillExpand() {
    JsonNode standings = Run.of("standings %s --json", FROZEN.resolve("tournament")).json();
    assertThat(Stream.of("matches", "missing", "superseded").map(key -> standings.get(key).asInt()))
        .containsExactly(6, 0, 0);
    Run.of("verify %s", FROZEN.resolve("tournament")).succeeded();
  }

  @Test
  void itsNotesAreStillRead() {
    assertThat(Players.notesOf(FROZEN.resolve("ants.replay.zst"), 0)).contains("1 SOURCE");
  }
}
