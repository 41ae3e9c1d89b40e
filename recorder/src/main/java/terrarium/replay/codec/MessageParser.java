package terrarium.replay.codec;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import terrarium.replay.container.Frame;
import terrarium.replay.container.FrameReader;
import terrarium.replay.v1.Wire;

/** Parses a header, summary or notes frame, unless it would make absurdly many objects. */
public final class MessageParser {
  private static final int MAX_FIELDS = 600_000;
  private static final int MAX_DEPTH = 6;

  private int fields;

  private MessageParser() {}

  public static Wire.Replay parse(FrameReader file, Frame frame) throws IOException {
    byte[] content = FrameCheck.checked(frame, file.content(frame), false);
    if (content.length > MAX_FIELDS) {
      new MessageParser().count(content, 0, content.length, 0);
    }
    return Wire.Replay.parseFrom(content);
  }

  private void count(byte[] bytes, int offset, int length, int depth) throws IOException {
    CodedInputStream in = CodedInputStream.newInstance(bytes, offset, length);
    try {
      for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
        if (++fields > MAX_FIELDS) {
          throw new IOException("a frame passes the limit of " + MAX_FIELDS + " fields");
        }
        if (WireFormat.getTagWireType(tag) != WireFormat.WIRETYPE_LENGTH_DELIMITED
            || depth == MAX_DEPTH) {
          in.skipField(tag);
        } else {
          int size = in.readRawVarint32();
          int start = offset + in.getTotalBytesRead();
          in.skipRawBytes(size);
          count(bytes, start, size, depth + 1);
        }
      }
    } catch (InvalidProtocolBufferException ignored) {
      // These bytes are text or packed numbers, which make one object however long they are.
    }
  }
}
