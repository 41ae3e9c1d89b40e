package terrarium.replay;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.replay.codec.ChunkReader;
import terrarium.replay.codec.DeltaDecoder;
import terrarium.replay.codec.EventCodec;
import terrarium.replay.codec.PredictedColumn;
import terrarium.replay.v1.Wire;
import terrarium.world.World;

/** Decodes a file's chunks. A seek costs one keyframe and the deltas after it. */
public final class StoredTicks implements Playback {
  private final Replay replay;
  private final List<FileLayout.Chunk> chunks;
  private final World world;
  private final DeltaDecoder actions;
  private final DeltaDecoder state;
  private final ChunkReader.Contents contents = new ChunkReader.Contents();
  private @Nullable ChunkReader reader;
  private int chunkIndex = -1;

  StoredTicks(Replay replay, List<FileLayout.Chunk> chunks) {
    this.replay = replay;
    this.chunks = chunks;
    world = new World(replay.header().schema());
    List<PredictedColumn.Group> groups = PredictedColumn.groupsOf(world);
    actions = new DeltaDecoder(groups.subList(0, 1));
    state = new DeltaDecoder(groups.subList(1, groups.size()));
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public boolean next() {
    if (reader != null && !atChunkEnd()) {
      return decode(chunkIndex, world.tick() + 1);
    }
    return chunkIndex + 1 < chunks.size()
        && decode(chunkIndex + 1, chunks.get(chunkIndex + 1).firstTick());
  }

  @Override
  public void seek(int tick) {
    int start = replay.chunkOf(tick);
    while (start > 0 && !chunks.get(start).keyframe()) {
      start--;
    }
    if (chunkIndex < start || world.tick() > tick) {
      decode(start, chunks.get(start).firstTick());
    }
    while (world.tick() < tick) {
      next();
    }
  }

  public boolean atChunkEnd() {
    return world.tick() == chunks.get(chunkIndex).lastTick();
  }

  public long stateHash() {
    return requireNonNull(reader).stateHash();
  }

  private boolean decode(int index, int tick) {
    return Replay.reading(
        replay.path(),
        () -> {
          if (reader == null || index != chunkIndex) {
            reader = replay.read(chunks.get(index));
            chunkIndex = index;
          }
          try {
            apply(reader, tick);
          } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("at tick " + tick + ", " + e.getMessage(), e);
          }
          return true;
        });
  }

  private void apply(ChunkReader chunk, int tick) throws IOException {
    world.begin(tick);
    boolean fromKeyframe = tick == chunk.firstTick() && chunk.hasKeyframe();
    if (fromKeyframe) {
      chunk.readKeyframe(contents);
      actions.apply(contents.actions, true);
      state.apply(contents.state, true);
    }
    chunk.readTick(tick, contents);
    if (!fromKeyframe) {
      actions.apply(contents.actions, false);
      state.apply(contents.state, false);
    } else if (contents.hasRuns()) {
      throw new IllegalArgumentException("a tick has both a keyframe and a delta");
    }
    for (Wire.Event event : contents.events) {
      world.emit(EventCodec.decode(world.schema(), replay.header().seats().size(), event));
    }
  }
}
