package terrarium.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.game.InputException;
import terrarium.replay.container.Container;
import terrarium.replay.container.Frame;
import terrarium.replay.container.FrameReader;
import terrarium.replay.container.FrameWriter;
import terrarium.replay.v1.Wire;

class RoundTripTest {
  @Property(tries = 60, seed = "2")
  void whatIsWrittenIsReadAtEveryTick(
      @ForAll long seed,
      @ForAll @IntRange(max = 150) int ticks,
      @ForAll @IntRange(min = 1, max = 40) int chunkTicks,
      @ForAll @IntRange(max = 70) int ids)
      throws IOException {
    RandomWorld churn = new RandomWorld(seed, ticks, chunkTicks, ids);
    try (Replay replay = RandomWorld.open(churn.bytes)) {
      assertThat(replay.damage()).isEmpty();
      assertThat(RandomWorld.readAll(replay).values()).containsExactlyElementsOf(churn.states);
    }
  }

  @Property(tries = 40, seed = "3")
  void aSeekGivesWhatReadingInOrderGives(
      @ForAll long seed, @ForAll List<@IntRange(max = 200) Integer> ticks) throws IOException {
    RandomWorld churn = new RandomWorld(seed, 200, 7, 12);
    try (Replay replay = RandomWorld.open(churn.bytes)) {
      Playback playback = replay.stored();
      for (int tick : ticks) {
        playback.seek(tick);
        assertThat(RandomWorld.stateOf(playback.world())).isEqualTo(churn.states.get(tick));
      }
    }
  }

  @Test
  void aWholeFileIsOneZstdStreamOfOneProtobufMessage() throws IOException {
    Wire.Replay whole =
        Wire.Replay.parseFrom(
            new ZstdInputStream(new ByteArrayInputStream(new RandomWorld(1, 99, 10, 30).bytes)));
    assertThat(whole.getHeader().getGame()).isEqualTo("churn");
    assertThat(whole.getChunksList()).hasSize(10).allMatch(chunk -> chunk.getTicksCount() == 10);
    assertThat(whole.getChunksList().stream().filter(Wire.Chunk::hasKeyframe).count())
        .isBetween(2L, 9L);
    assertThat(whole.getSummary().getIndexList())
        .extracting(Wire.IndexEntry::getFirstTick)
        .containsExactly(0, 10, 20, 30, 40, 50, 60, 70, 80, 90);
  }

  @Test
  void framesHoldAtMost128KiB(@TempDir Path folder) throws IOException {
    try (FrameReader file =
        new FrameReader(
            Files.write(folder.resolve("big"), new RandomWorld(1, 60, 256, 1500).bytes))) {
      assertThat(file.walk().stream().filter(Frame::holdsChunk))
          .hasSizeGreaterThan(3)
          .allMatch(frame -> frame.contentLength() <= 128 << 10);
    }
  }

  @Test
  void aNewerContainerSaysToUpgrade() throws IOException {
    byte[] bytes = new RandomWorld(1, 1, 1, 1).bytes;
    bytes[Container.SIGNATURE_BYTES - 4] = 2;
    assertThatThrownBy(() -> RandomWorld.open(bytes))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("upgrade Terrarium");
  }

  @Test
  void unknownFieldsAreIgnored(@TempDir Path folder) throws IOException {
    RandomWorld churn = new RandomWorld(1, 20, 5, 5);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    com.google.protobuf.UnknownFieldSet unknown =
        com.google.protobuf.UnknownFieldSet.newBuilder()
            .addField(
                99, com.google.protobuf.UnknownFieldSet.Field.newBuilder().addVarint(7).build())
            .build();
    try (FrameReader file = new FrameReader(Files.write(folder.resolve("old"), churn.bytes));
        FrameWriter writer = new FrameWriter(out)) {
      for (Frame frame : file.walk()) {
        Wire.Replay.Builder message =
            Wire.Replay.parseFrom(file.content(frame)).toBuilder().setUnknownFields(unknown);
        message
            .getChunksBuilderList()
            .forEach(
                chunk ->
                    chunk.setUnknownFields(unknown).getTicksBuilder(0).setUnknownFields(unknown));
        writer.write(frame.tick(), frame.seat(), message.build().toByteArray());
      }
      writer.finish();
    }
    try (Replay replay = RandomWorld.open(out.toByteArray())) {
      assertThat(RandomWorld.readAll(replay).values()).containsExactlyElementsOf(churn.states);
    }
  }
}
