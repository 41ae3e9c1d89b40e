package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Setup;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.samples.Matches;
import terrarium.testkit.Forger;

class VerifierTest {
  private final Recordings files;

  VerifierTest(@TempDir Path folder) {
    files = new Recordings(folder);
  }

  @Test
  void fullThinAndForkedMatchesAreProven() throws IOException {
    Path full = files.full("lunch", "random", "time=30");
    assertThat(
            List.of(full, files.thin("lunch", "random", "time=30"), files.fork(full, 9, "0=idle")))
        .allMatch(file -> Forger.verify(file).isProven());
  }

  @Test
  void aFlippedBitFailsTheChecksumsAtTheFirstTickThatIsLost() throws IOException {
    Path file = files.full("lunch", "idle", "time=700");
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Verdict verdict = Forger.verify(Files.write(file, bytes));
    assertThat(verdict.checksums().result()).isEqualTo(Verdict.Result.FAILED);
    assertThat(verdict.firstBadTick()).contains(256);
  }

  @Test
  void aMatchThatStopsEarlyFails() throws IOException {
    Match match = Matches.start("lunch", "idle", 1, "time=20");
    Setup longer = Setup.of(match.game(), Map.of("time", "30"), 1, 1);
    Header header =
        new Header(longer, Header.of(match).seats(), match.world().schema(), false, null);
    assertThat(Forger.verify(files.save(match, header, NoteSource.NONE)).rerun().detail())
        .isEqualTo("tick 20, the match: is over in the file, goes on in the re-run");
  }

  @Test
  void aThinFileOfAnUnknownGameIsNeitherProvenNorFailed() throws IOException {
    Match match = Matches.start("lunch", "idle", 1, "time=5");
    Setup unknown = new Setup("chess", 1, match.setup().settings(), 1, 4, false);
    Header header =
        new Header(unknown, Header.of(match).seats(), match.world().schema(), true, null);
    Verdict verdict = Forger.verify(files.save(match, header, NoteSource.NONE));
    assertThat(verdict.checks().values())
        .extracting(Verdict.Check::result)
        .containsExactly(Verdict.Result.PASSED, Verdict.Result.NOT_MADE, Verdict.Result.NOT_MADE);
  }
}
