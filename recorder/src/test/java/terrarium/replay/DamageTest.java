package terrarium.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.InputException;
import terrarium.game.Rng;
import terrarium.replay.container.FrameReader;

class DamageTest {
  private static final int TICKS = 120;

  /** What is read must be right; what is not must be owned up to. */
  private static void expectRightSubsetOrClearError(RandomWorld churn, byte[] damaged)
      throws IOException {
    try (Replay replay = RandomWorld.open(damaged)) {
      Map<Integer, String> states = RandomWorld.readAll(replay);
      states.forEach((tick, state) -> assertThat(state).isEqualTo(churn.states.get(tick)));
      assertThat(replay.damage()).isPresent();
      assertThat(
              IntStream.rangeClosed(0, replay.lastTick()).filter(tick -> !states.containsKey(tick)))
          .allMatch(tick -> replay.missing().stream().anyMatch(range -> range.contains(tick)));
      replay
          .notes()
          .take(0, TICKS)
          .forEach(entry -> assertThat(entry.note().text()).isEqualTo("at " + entry.tick()));
    } catch (InputException e) {
      assertThat(e)
          .message()
          .containsPattern("empty|not a Terrarium replay|upgrade|header is cut or damaged");
    }
  }

  @Property(tries = 250, seed = "5")
  void aFileCutAtAnyByteGivesARightSubset(@ForAll @IntRange(max = 3) int seed, @ForAll long place)
      throws IOException {
    RandomWorld churn = new RandomWorld(seed, TICKS, 4, 4);
    expectRightSubsetOrClearError(
        churn, Arrays.copyOf(churn.bytes, new Rng(place).nextInt(churn.bytes.length)));
  }

  @Property(tries = 400, seed = "6")
  void aFileWithAnyBitFlippedGivesARightSubset(
      @ForAll @IntRange(max = 3) int seed, @ForAll long place) throws IOException {
    RandomWorld churn = new RandomWorld(seed, TICKS, 4, 4);
    byte[] bytes = churn.bytes.clone();
    int bit = new Rng(place).nextInt(8 * bytes.length);
    bytes[bit / 8] ^= (byte) (1 << (bit % 8));
    expectRightSubsetOrClearError(churn, bytes);
  }

  @Test
  void readingResumesAtTheNextKeyframe(@TempDir Path folder) throws IOException {
    byte[] bytes = new RandomWorld(1, TICKS, 4, 4).bytes;
    try (FrameReader file = new FrameReader(Files.write(folder.resolve("whole"), bytes))) {
      bytes[
          (int)
                  file.walk().stream()
                      .filter(frame -> frame.holdsChunk() && frame.tick() == 8)
                      .findFirst()
                      .orElseThrow()
                      .end()
              - 1]++;
    }
    try (Replay replay = RandomWorld.open(bytes)) {
      assertThat(replay.missing()).singleElement().extracting(TickRange::first).isEqualTo(8);
      assertThat(RandomWorld.readAll(replay)).containsKeys(7, TICKS).doesNotContainKey(8);
      assertThatThrownBy(() -> replay.stored().seek(9)).hasMessageContaining("missing ticks 8 to ");
    }
  }
}
