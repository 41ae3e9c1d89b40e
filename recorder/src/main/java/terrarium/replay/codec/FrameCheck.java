package terrarium.replay.codec;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.Set;
import terrarium.replay.container.Frame;
import terrarium.replay.v1.Wire;

/**
 * Refuses a frame that two protobuf readers could read in two ways. The viewer's {@code
 * frame-check.ts} has the same rules.
 */
public final class FrameCheck {
  private static final Descriptor REPLAY = Wire.Replay.getDescriptor();
  private static final Set<FieldDescriptor> NOT_IN_THIN =
      Set.of(
          Wire.Chunk.getDescriptor().findFieldByNumber(Wire.Chunk.KEYFRAME_FIELD_NUMBER),
          Wire.Tick.getDescriptor().findFieldByNumber(Wire.Tick.DELTA_FIELD_NUMBER),
          Wire.Tick.getDescriptor().findFieldByNumber(Wire.Tick.EVENTS_FIELD_NUMBER));
  private static final Set<FieldDescriptor> NOT_IN_FULL =
      Set.of(Wire.Chunk.getDescriptor().findFieldByNumber(Wire.Chunk.STATE_HASH_FIELD_NUMBER));

  private final CodedInputStream in;
  private final boolean thin;

  private FrameCheck(byte[] content, boolean thin) {
    in = CodedInputStream.newInstance(content);
    this.thin = thin;
  }

  /** Returns the frame's content, once it has passed. Thinness matters only to a chunk. */
  public static byte[] checked(Frame frame, byte[] content, boolean thin) throws IOException {
    int held = new FrameCheck(content, thin).check(REPLAY);
    boolean fits =
        frame.holdsNotes()
            ? held == 1 << Wire.Replay.NOTES_FIELD_NUMBER
            : frame.holdsChunk()
                ? held == 1 << Wire.Replay.CHUNKS_FIELD_NUMBER
                : held == 0
                    || held == 1 << Wire.Replay.HEADER_FIELD_NUMBER
                    || held == 1 << Wire.Replay.SUMMARY_FIELD_NUMBER;
    if (!fits) {
      throw new IllegalArgumentException("a frame does not hold just what its marker says");
    }
    return content;
  }

  /** Returns a bit for each known field that the message holds. */
  private int check(Descriptor message) throws IOException {
    int held = 0;
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      int number = WireFormat.getTagFieldNumber(tag);
      int wireType = WireFormat.getTagWireType(tag);
      if (wireType == WireFormat.WIRETYPE_START_GROUP
          || wireType == WireFormat.WIRETYPE_END_GROUP) {
        throw new IllegalArgumentException("a message is malformed");
      }
      FieldDescriptor field = message.findFieldByNumber(number);
      if (field == null) {
        in.skipField(tag);
        continue;
      }
      boolean mayRepeat = field.isRepeated() && !field.isPacked() && !message.equals(REPLAY);
      require(mayRepeat || (held & (1 << number)) == 0, field, "is given twice");
      require(wireType == wireTypeOf(field), field, "has the wrong wire type");
      require(
          !(thin ? NOT_IN_THIN : NOT_IN_FULL).contains(field),
          field,
          thin ? "does not belong in a thin file" : "does not belong in a full file");
      held |= 1 << number;
      checkValue(field, tag);
    }
    return held;
  }

  private static int wireTypeOf(FieldDescriptor field) {
    return field.isPacked()
        ? WireFormat.WIRETYPE_LENGTH_DELIMITED
        : field.getLiteType().getWireType();
  }

  private void checkValue(FieldDescriptor field, int tag) throws IOException {
    if (field.getType() == FieldDescriptor.Type.MESSAGE) {
      int outer = in.pushLimit(in.readRawVarint32());
      check(field.getMessageType());
      in.popLimit(outer);
    } else if (field.getType() == FieldDescriptor.Type.UINT32 && !field.isPacked()) {
      require(in.readUInt32() >= 0, field, "passes the limit of 2147483647");
    } else {
      in.skipField(tag);
    }
  }

  private static void require(boolean holds, FieldDescriptor field, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(
          field.getContainingType().getName() + "." + field.getName() + " " + otherwise);
    }
  }
}
