package terrarium.rerun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static terrarium.rerun.Recordings.difference;
import static terrarium.samples.Matches.GAMES;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.Setup;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.codec.StateHash;
import terrarium.samples.Matches;

class ThinPlaybackTest {
  private final Recordings files;

  ThinPlaybackTest(@TempDir Path folder) {
    files = new Recordings(folder);
  }

  /** A thin file of 20 ticks whose header tells of another setup. */
  private Path headedBy(long seed, String time) throws IOException {
    Match match = Matches.start("lunch", "random", 1, "time=20");
    Setup other = Setup.of(match.game(), Map.of("time", time), seed, 1);
    Header header = new Header(other, Header.of(match).seats(), match.world().schema(), true, null);
    return files.save(match, header, NoteSource.NONE);
  }

  private static void play(Path file) {
    difference(file, file);
  }

  @Test
  void aSeekGivesTheFullFilesStateAndGoesOnlyForward() throws IOException {
    try (Replay thin = Replay.open(files.thin("lunch", "cautious", "time=300"));
        Replay full = Replay.open(files.full("lunch", "cautious", "time=300"))) {
      Playback expanded = Rerun.playback(thin, GAMES);
      Playback stored = full.stored();
      expanded.seek(280);
      stored.seek(280);
      assertThat(StateHash.of(expanded.world())).isEqualTo(StateHash.of(stored.world()));
      assertThatThrownBy(() -> expanded.seek(279)).hasMessageContaining("backward");
      assertThatThrownBy(() -> expanded.seek(301)).hasMessageContaining("from 0 to 300");
    }
  }

  @Test
  void anotherSeedIsCaughtByTheHash() {
    assertThatThrownBy(() -> play(headedBy(2, "20")))
        .hasMessageContaining("at tick 20, its actions do not lead");
  }

  @Test
  void theFileAndTheMatchMustEndTogether() {
    assertThatThrownBy(() -> play(headedBy(1, "10")))
        .hasMessageContaining("at tick 11, the match is over");
    assertThatThrownBy(() -> play(headedBy(1, "30")))
        .hasMessageContaining("at tick 20, the file ends");
  }
}
