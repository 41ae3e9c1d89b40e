package terrarium.replay.codec;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.WireFormat;
import java.util.Arrays;

/** Builds a protobuf message in place. Ticks are too many to go through generated builders. */
final class MessageBuffer {
  private static final int MAX_VARINT_BYTES = 5;

  private byte[] bytes = new byte[1024];
  private int size;

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }

  void putPacked(int field, IntList values) {
    if (values.size() > 0) {
      // Most ticks are short, so it leaves one byte for the length, and moves a longer one along.
      beginField(field, 0);
      reserve(MAX_VARINT_BYTES * (values.size() + 1));
      int start = size;
      for (int i = 0; i < values.size(); i++) {
        putVarint(CodedOutputStream.encodeZigZag32(values.get(i)));
      }
      int length = size - start;
      int extra = CodedOutputStream.computeUInt32SizeNoTag(length) - 1;
      if (extra > 0) {
        System.arraycopy(bytes, start, bytes, start + extra, length);
      }
      size = start - 1;
      putVarint(length);
      size += length;
    }
  }

  void putMessage(int field, MessageBuffer message) {
    beginField(field, message.size);
    putFields(message.bytes, message.size);
  }

  void putMessage(int field, byte[] message) {
    beginField(field, message.length);
    putFields(message, message.length);
  }

  /** Appends fields that are encoded already, which merges them into this message. */
  void putFields(byte[] encoded, int length) {
    reserve(length);
    System.arraycopy(encoded, 0, bytes, size, length);
    size += length;
  }

  private void beginField(int field, int length) {
    reserve(2 * MAX_VARINT_BYTES + length);
    putVarint((field << 3) | WireFormat.WIRETYPE_LENGTH_DELIMITED);
    putVarint(length);
  }

  private void putVarint(int value) {
    int rest = value;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + more));
    }
  }
}
