package terrarium.replay.container;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.zip.CRC32;

/** The byte layout that surrounds a replay's zstd frames. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is a whole array from buffer().
public final class Container {
  static final int VERSION = 1;

  static final int SIGNATURE_MAGIC = 0x184D2A50;
  static final int MARKER_MAGIC = 0x184D2A51;
  static final int SEEK_TABLE_MAGIC = 0x184D2A5E;
  static final int SEEK_FOOTER_MAGIC = 0x8F92EAB1;

  /** A skippable frame's magic number and size. */
  static final int SKIPPABLE_BYTES = 8;

  static final byte[] NAME = "TERRARIUM-REPLAY".getBytes(UTF_8);
  public static final int SIGNATURE_BYTES = SKIPPABLE_BYTES + NAME.length + Integer.BYTES;
  static final int MARKER_BYTES = 20;
  static final int NOTES_MARKER_BYTES = 24;
  static final int SEEK_ENTRY_BYTES = 8;
  static final int SEEK_FOOTER_BYTES = 9;

  /** The marker's tick for the header and the summary, and its seat for all but notes. */
  public static final int NONE = -1;

  public static final int TARGET_FRAME_BYTES = 128 << 10;
  static final int MAX_FRAME_BYTES = 16 << 20;
  public static final int MAX_TICK = 100_000_000;
  public static final int MAX_TICKS_PER_CHUNK = 65_536;
  public static final int MAX_INTEGERS_PER_TICK = 8 << 20;
  public static final int MAX_EVENTS_PER_TICK = 100_000;

  private Container() {}

  static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  static byte[] signature() {
    return buffer(SIGNATURE_BYTES)
        .putInt(SIGNATURE_MAGIC)
        .putInt(SIGNATURE_BYTES - SKIPPABLE_BYTES)
        .put(NAME)
        .putInt(VERSION)
        .array();
  }

  public static byte[] marker(int tick, int seat, byte[] frame) {
    int size = seat == NONE ? MARKER_BYTES : NOTES_MARKER_BYTES;
    ByteBuffer marker = buffer(size).putInt(MARKER_MAGIC).putInt(size - SKIPPABLE_BYTES);
    marker.putInt(frame.length).putInt(tick);
    if (seat != NONE) {
      marker.putInt(seat);
    }
    CRC32 crc = new CRC32();
    crc.update(marker.array(), SKIPPABLE_BYTES, marker.position() - SKIPPABLE_BYTES);
    crc.update(frame);
    return marker.putInt((int) crc.getValue()).array();
  }

  /** The seek table of the zstd seekable format, which lists skippable frames too. */
  public static byte[] seekTable(List<Frame> frames) {
    int entries = 1 + 2 * frames.size();
    int content = entries * SEEK_ENTRY_BYTES + SEEK_FOOTER_BYTES;
    ByteBuffer table = buffer(SKIPPABLE_BYTES + content).putInt(SEEK_TABLE_MAGIC).putInt(content);
    table.putInt(SIGNATURE_BYTES).putInt(0);
    for (Frame frame : frames) {
      table
          .putInt(frame.markerBytes())
          .putInt(0)
          .putInt(frame.length())
          .putInt(frame.contentLength());
    }
    return table.putInt(entries).put((byte) 0).putInt(SEEK_FOOTER_MAGIC).array();
  }
}
