package terrarium.replay.codec;

import com.google.protobuf.CodedInputStream;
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
  private static final Set<String> NOT_IN_THIN =
      Set.of("Chunk.keyframe", "Tick.delta", "Tick.events");
  private static final Set<String> NOT_IN_FULL = Set.of("Chunk.state_hash");

  private final CodedInputStream in;
  private final boolean thin;

  private FrameCheck(byte[] content, boolean thin) {
    in = CodedInputStream.newInstance(content);
    this.thin = thin;
  }

  /** Returns the frame's content, once it has passed. Thinness matters only to a chunk. */
  public static byte[] checked(Frame frame, byte[] content, boolean thin) throws IOException {
    int held = new FrameCheck(content, thin).check(MessageShape.REPLAY);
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
  private int check(MessageShape shape) throws IOException {
    int held = 0;
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      int number = WireFormat.getTagFieldNumber(tag);
      int wireType = WireFormat.getTagWireType(tag);
      if (wireType == WireFormat.WIRETYPE_START_GROUP
          || wireType == WireFormat.WIRETYPE_END_GROUP) {
        throw new IllegalArgumentException("a message is malformed");
      }
      if (number > shape.parts().size()) {
        in.skipField(tag);
        continue;
      }
      MessageShape.Part part = shape.parts().get(number - 1);
      boolean mayRepeat = part.isList() && !part.name().startsWith("Replay.");
      require(mayRepeat || (held & (1 << number)) == 0, part, "is given twice");
      require(wireType == part.wireType(), part, "has the wrong wire type");
      require(
          !(thin ? NOT_IN_THIN : NOT_IN_FULL).contains(part.name()),
          part,
          thin ? "does not belong in a thin file" : "does not belong in a full file");
      held |= 1 << number;
      checkValue(part, tag);
    }
    return held;
  }

  private void checkValue(MessageShape.Part part, int tag) throws IOException {
    MessageShape message = part.message();
    if (message != null) {
      int outer = in.pushLimit(in.readRawVarint32());
      check(message);
      in.popLimit(outer);
    } else if (part.isUint32()) {
      require(in.readUInt32() >= 0, part, "passes the limit of 2147483647");
    } else {
      in.skipField(tag);
    }
  }

  private static void require(boolean holds, MessageShape.Part part, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(part.name() + " " + otherwise);
    }
  }
}
