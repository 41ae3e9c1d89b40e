package terrarium.replay.codec;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import terrarium.replay.container.Container;
import terrarium.replay.v1.Wire;

/** Reads one chunk's message tick by tick, so that memory follows the tick and not a count. */
public final class ChunkReader {
  private static final int MAX_EVENT_BYTES = 4096;

  private final byte[] message;
  private final IntList tickOffsets = new IntList();
  private int keyframeOffset = -1;
  private int firstTick;
  private long stateHash;

  /** What one tick or keyframe holds. The two messages number their runs alike. */
  public static final class Contents {
    public final IntList actions = new IntList();
    public final IntList state = new IntList();
    public final List<Wire.Event> events = new ArrayList<>();

    public boolean hasRuns() {
      return actions.size() + state.size() > 0;
    }
  }

  public ChunkReader(byte[] message) throws IOException {
    this.message = message;
    CodedInputStream in = CodedInputStream.newInstance(message);
    if (in.readTag() != delimited(Wire.Replay.CHUNKS_FIELD_NUMBER)) {
      throw new IOException("a frame with a tick does not hold a chunk");
    }
    in.pushLimit(in.readRawVarint32());
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      if (tag == Wire.Chunk.FIRST_TICK_FIELD_NUMBER << 3) {
        firstTick = in.readUInt32();
      } else if (tag == ((Wire.Chunk.STATE_HASH_FIELD_NUMBER << 3) | WireFormat.WIRETYPE_FIXED64)) {
        stateHash = in.readFixed64();
      } else {
        if (tag == delimited(Wire.Chunk.TICKS_FIELD_NUMBER)) {
          tickOffsets.add(in.getTotalBytesRead());
        } else if (tag == delimited(Wire.Chunk.KEYFRAME_FIELD_NUMBER)) {
          keyframeOffset = in.getTotalBytesRead();
        }
        in.skipField(tag);
      }
      if (tickOffsets.size() > Container.MAX_TICKS_PER_CHUNK) {
        throw new IOException(
            "a chunk passes the limit of " + Container.MAX_TICKS_PER_CHUNK + " ticks");
      }
    }
    if (firstTick < 0 || firstTick > Container.MAX_TICK || ticks() == 0) {
      throw new IOException(
          "a chunk is empty, or passes the limit of " + Container.MAX_TICK + " ticks");
    }
  }

  public int firstTick() {
    return firstTick;
  }

  public int ticks() {
    return tickOffsets.size();
  }

  public boolean hasKeyframe() {
    return keyframeOffset >= 0;
  }

  public long stateHash() {
    return stateHash;
  }

  public void readKeyframe(Contents into) throws IOException {
    read(keyframeOffset, into);
  }

  public void readTick(int tick, Contents into) throws IOException {
    read(tickOffsets.get(tick - firstTick), into);
  }

  private void read(int offset, Contents into) throws IOException {
    into.actions.clear();
    into.state.clear();
    into.events.clear();
    CodedInputStream in = CodedInputStream.newInstance(message, offset, message.length - offset);
    in.pushLimit(in.readRawVarint32());
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      if (tag == delimited(Wire.Tick.ACTIONS_FIELD_NUMBER)) {
        readPacked(in, into.actions);
      } else if (tag == delimited(Wire.Tick.DELTA_FIELD_NUMBER)) {
        readPacked(in, into.state);
      } else if (tag == delimited(Wire.Tick.EVENTS_FIELD_NUMBER)
          || tag == delimited(Wire.Tick.FAULTS_FIELD_NUMBER)) {
        int length = in.readRawVarint32();
        if (length > MAX_EVENT_BYTES || into.events.size() == Container.MAX_EVENTS_PER_TICK) {
          throw new IOException(
              "a tick passes the limit of " + Container.MAX_EVENTS_PER_TICK + " events of 4 KiB");
        }
        Wire.Event event = Wire.Event.parseFrom(in.readRawBytes(length));
        if ((event.getKind() == 0) != (tag == delimited(Wire.Tick.FAULTS_FIELD_NUMBER))) {
          throw new IllegalArgumentException("faults and other events are mixed");
        }
        into.events.add(event);
      } else {
        in.skipField(tag);
      }
    }
  }

  private static void readPacked(CodedInputStream in, IntList into) throws IOException {
    int outer = in.pushLimit(in.readRawVarint32());
    while (in.getBytesUntilLimit() > 0) {
      if (into.size() == Container.MAX_INTEGERS_PER_TICK) {
        throw new IOException(
            "a tick passes the limit of " + Container.MAX_INTEGERS_PER_TICK + " integers");
      }
      into.add(in.readSInt32());
    }
    in.popLimit(outer);
  }

  private static int delimited(int field) {
    return (field << 3) | WireFormat.WIRETYPE_LENGTH_DELIMITED;
  }
}
