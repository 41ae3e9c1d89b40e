package terrarium.replay;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import terrarium.game.InputException;
import terrarium.replay.container.Container;
import terrarium.replay.container.FrameWriter;
import terrarium.replay.v1.Wire;

/** This module's tests run in a heap of 256 MB. */
class BombTest {
  /** A sound header, followed by these frames under valid checksums. */
  private static void expectRefusal(String limit, int copies, byte[] message) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (FrameWriter frames = new FrameWriter(out);
        Replay sound = RandomWorld.open(new RandomWorld(1, 1, 1, 1).bytes)) {
      frames.write(
          Container.NONE,
          Container.NONE,
          Wire.Replay.newBuilder()
              .setHeader(HeaderCodec.encode(sound.header()))
              .build()
              .toByteArray());
    }
    byte[] compressed = Zstd.compress(message);
    for (int i = 0; i < copies; i++) {
      out.write(Container.marker(0, Container.NONE, compressed));
      out.write(compressed);
    }
    assertThatThrownBy(() -> RandomWorld.readAll(RandomWorld.open(out.toByteArray())))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(limit);
  }

  private static byte[] keyframe(Integer... runs) {
    return chunk(
        Wire.Chunk.newBuilder()
            .setKeyframe(Wire.Keyframe.newBuilder().addAllActions(List.of(runs)))
            .addTicks(Wire.Tick.getDefaultInstance()));
  }

  private static byte[] chunk(Wire.Chunk.Builder chunk) {
    return Wire.Replay.newBuilder().addChunks(chunk).build().toByteArray();
  }

  @Test
  void oneHugeFrameIsRefused() throws IOException {
    expectRefusal("16 MiB", 1, new byte[40 << 20]);
  }

  @Test
  void manyLargeFramesAreRefused() throws IOException {
    expectRefusal("500 times", 1000, new byte[16 << 20]);
  }

  @Test
  void anAbsurdCountIsRefused() throws IOException {
    expectRefusal("counts more values", 1, keyframe(0, Integer.MAX_VALUE));
  }

  @Test
  void anAbsurdIdIsRefused() throws IOException {
    expectRefusal("limit", 1, keyframe(0, 1, 2_000_000_000, 1));
    expectRefusal("limit", 1, keyframe(0, 1, 11_000_000, 1));
  }

  @Test
  void aMillionEmptyTicksAreRefused() throws IOException {
    expectRefusal(
        "65536 ticks",
        1,
        chunk(
            Wire.Chunk.newBuilder()
                .addAllTicks(Collections.nCopies(1_000_000, Wire.Tick.getDefaultInstance()))));
  }
}
