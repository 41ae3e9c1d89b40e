package terrarium.replay.codec;

import java.io.IOException;
import java.util.List;
import terrarium.replay.container.Container;
import terrarium.replay.v1.Wire;
import terrarium.world.Event;
import terrarium.world.Schema;
import terrarium.world.World;

/** Gathers ticks into chunks, and decides where chunks end and keyframes go. */
public final class ChunkWriter {
  private static final int DELTAS_PER_KEYFRAME = 10;

  /** A seek through more than this can be felt, so keyframes are then worth more of the file. */
  private static final int HEAVY_BYTES = 200 << 10;

  private static final int HEAVY_DELTAS_PER_KEYFRAME = 4;

  /** Room for the tags, lengths and hash around a chunk's ticks. */
  private static final int ENVELOPE_BYTES = 32;

  /** Receives each finished chunk as a whole Replay message. */
  public interface Sink {
    void accept(Wire.IndexEntry entry, byte[] message) throws IOException;
  }

  private final World world;
  private final boolean thin;
  private final int maxTicks;
  private final Sink sink;
  private final DeltaEncoder actions;
  private final DeltaEncoder state;
  private final MessageBuffer chunk = new MessageBuffer();
  private final MessageBuffer tick = new MessageBuffer();
  private int firstTick;
  private int ticks;
  private boolean hasKeyframe;
  private long keyframeBytes;
  private long bytesSinceKeyframe;

  public ChunkWriter(World world, boolean thin, int maxTicks, Sink sink) {
    this.world = world;
    this.thin = thin;
    this.maxTicks = maxTicks;
    this.sink = sink;
    List<PredictedColumn.Group> groups = PredictedColumn.groupsOf(world);
    actions = new DeltaEncoder(groups.subList(0, 1));
    state = new DeltaEncoder(groups.subList(1, groups.size()));
  }

  /** Adds the world's present tick, which need not follow the last one. */
  public void add() throws IOException {
    boolean follows = world.tick() == firstTick + ticks && world.tick() > 0;
    encodeTick(thin || follows);
    boolean overflows = chunk.size() + tick.size() + ENVELOPE_BYTES > Container.TARGET_FRAME_BYTES;
    if (!follows || (overflows && !thin)) {
      flush();
    }
    if (ticks == 0) {
      begin(!thin && (!follows || isKeyframeDue()));
    }
    int before = chunk.size();
    chunk.putMessage(Wire.Chunk.TICKS_FIELD_NUMBER, tick);
    bytesSinceKeyframe += chunk.size() - before;
    ticks++;
    // A thin chunk ends with a hash of the state, so it must end while that state is at hand.
    if (ticks == maxTicks
        || (thin
            && chunk.size() + 2 * tick.size() + ENVELOPE_BYTES > Container.TARGET_FRAME_BYTES)) {
      flush();
    }
  }

  private boolean isKeyframeDue() {
    return bytesSinceKeyframe
        >= (bytesSinceKeyframe < HEAVY_BYTES ? DELTAS_PER_KEYFRAME : HEAVY_DELTAS_PER_KEYFRAME)
            * keyframeBytes;
  }

  private void begin(boolean withKeyframe) {
    firstTick = world.tick();
    hasKeyframe = withKeyframe;
    byte[] start = Wire.Chunk.newBuilder().setFirstTick(firstTick).build().toByteArray();
    chunk.putFields(start, start.length);
    if (withKeyframe) {
      tick.clear();
      tick.putPacked(Wire.Keyframe.ACTIONS_FIELD_NUMBER, actions.keyframe());
      tick.putPacked(Wire.Keyframe.STATE_FIELD_NUMBER, state.keyframe());
      chunk.putMessage(Wire.Chunk.KEYFRAME_FIELD_NUMBER, tick);
      keyframeBytes = tick.size();
      bytesSinceKeyframe = 0;
      encodeTick(false);
    }
  }

  private void encodeTick(boolean withChanges) {
    tick.clear();
    if (withChanges) {
      tick.putPacked(Wire.Tick.ACTIONS_FIELD_NUMBER, actions.delta());
    }
    if (withChanges && !thin) {
      tick.putPacked(Wire.Tick.DELTA_FIELD_NUMBER, state.delta());
    }
    for (int i = 0; i < world.events().size(); i++) {
      Event event = world.events().get(i);
      if (event.is(Schema.FAULT)) {
        tick.putMessage(
            Wire.Tick.FAULTS_FIELD_NUMBER, EventCodec.encode(world.schema(), event).toByteArray());
      } else if (!thin) {
        tick.putMessage(
            Wire.Tick.EVENTS_FIELD_NUMBER, EventCodec.encode(world.schema(), event).toByteArray());
      }
    }
  }

  public void flush() throws IOException {
    if (ticks == 0) {
      return;
    }
    if (thin) {
      byte[] hash = Wire.Chunk.newBuilder().setStateHash(StateHash.of(world)).build().toByteArray();
      chunk.putFields(hash, hash.length);
    }
    MessageBuffer replay = new MessageBuffer();
    replay.putMessage(Wire.Replay.CHUNKS_FIELD_NUMBER, chunk);
    sink.accept(
        Wire.IndexEntry.newBuilder()
            .setFirstTick(firstTick)
            .setTicks(ticks)
            .setKeyframe(hasKeyframe)
            .build(),
        replay.toByteArray());
    chunk.clear();
    firstTick += ticks;
    ticks = 0;
  }
}
