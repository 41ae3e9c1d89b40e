package terrarium.replay.container;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;

/** Finds the frames of a file whose checksums hold, and decompresses them. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is a whole array from read().
public final class FrameReader implements Closeable {
  private static final int SEARCH_WINDOW_BYTES = 64 << 10;

  /** Honest replays expand far less than this; the slack covers small, very regular ones. */
  private static final long MAX_EXPANSION = 500;

  private static final long SLACK_BYTES = 64 << 20;

  /** A file this small is read at once, since its frames would cost a dozen calls. */
  private static final int SMALL_BYTES = 16 << 10;

  private final Path path;
  private final FileChannel channel;
  private final long size;
  private byte @Nullable [] whole;
  private @Nullable ZstdDecompressCtx zstd;
  private long checkedBytes;

  public FrameReader(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new InputException(path + ": a folder, not a replay; name a .replay.zst file");
    }
    this.path = path;
    channel = FileChannel.open(path);
    size = channel.size();
  }

  long size() {
    return size;
  }

  public void checkSignature() throws IOException {
    if (size == 0) {
      throw new InputException(path + ": the file is empty; record or copy the replay again");
    }
    ByteBuffer start = read(0, Container.SIGNATURE_BYTES);
    int named = Container.SIGNATURE_BYTES - Integer.BYTES;
    if (start.limit() < Container.SIGNATURE_BYTES
        || !Arrays.equals(start.array(), 0, named, Container.signature(), 0, named)) {
      throw new InputException(path + ": not a Terrarium replay; 'terrarium run' records one");
    }
    if (start.getInt(named) != Container.VERSION) {
      throw new InputException(
          path
              + ": container version "
              + Integer.toUnsignedString(start.getInt(named))
              + ", and this Terrarium reads version "
              + Container.VERSION
              + "; upgrade Terrarium to open it");
    }
  }

  /** Every intact frame, in order. After damage, it searches for the next marker. */
  public List<Frame> walk() throws IOException {
    List<Frame> frames = new ArrayList<>();
    long content = 0;
    long offset = Container.SIGNATURE_BYTES;
    // The budget keeps a file that is full of false markers from costing quadratic time.
    while (offset < size && checkedBytes < 4 * size + SLACK_BYTES) {
      Frame frame = frameAt(offset);
      if (frame == null) {
        offset = nextMarker(offset + 1);
        continue;
      }
      frames.add(frame);
      offset = frame.end();
      content += frame.contentLength();
      if (content > MAX_EXPANSION * size + SLACK_BYTES) {
        throw new InputException(
            path + ": it expands past the limit of " + MAX_EXPANSION + " times its size");
      }
    }
    return frames;
  }

  /** What a marker here says of its frame, which may be damaged. */
  public @Nullable Frame claimAt(long offset) throws IOException {
    return claimOf(read(offset, Container.NOTES_MARKER_BYTES), offset);
  }

  private @Nullable Frame claimOf(ByteBuffer marker, long offset) {
    if (marker.limit() < Container.NOTES_MARKER_BYTES
        || marker.getInt() != Container.MARKER_MAGIC) {
      return null;
    }
    boolean notes = marker.getInt() == Container.NOTES_MARKER_BYTES - Container.SKIPPABLE_BYTES;
    Frame claimed =
        new Frame(
            offset, marker.getInt(), 0, marker.getInt(), notes ? marker.getInt() : Container.NONE);
    return claimed.length() <= 0
            || claimed.length() > 2 * Container.MAX_FRAME_BYTES
            || claimed.end() > size
        ? null
        : claimed;
  }

  /** The frame whose marker starts here, if its checksum holds. */
  public @Nullable Frame frameAt(long offset) throws IOException {
    ByteBuffer marker = read(offset, Container.NOTES_MARKER_BYTES);
    Frame claimed = claimOf(marker, offset);
    if (claimed == null) {
      return null;
    }
    byte[] compressed = compressed(claimed);
    checkedBytes += compressed.length;
    byte[] expected = Container.marker(claimed.tick(), claimed.seat(), compressed);
    if (!Arrays.equals(expected, 0, expected.length, marker.array(), 0, expected.length)) {
      return null;
    }
    long contentLength = Zstd.getFrameContentSize(compressed);
    if (contentLength < 0 || contentLength > Container.MAX_FRAME_BYTES) {
      throw new InputException(path + ": a frame does not state a size within the limit of 16 MiB");
    }
    return new Frame(offset, claimed.length(), (int) contentLength, claimed.tick(), claimed.seat());
  }

  /** The last marked frame according to the seek table, which is only a hint. */
  public @Nullable Frame lastFrame() throws IOException {
    int tail = 2 * Container.SEEK_ENTRY_BYTES + Container.SEEK_FOOTER_BYTES;
    ByteBuffer end = read(Math.max(0, size - tail), tail);
    if (end.limit() < tail || end.getInt(tail - Integer.BYTES) != Container.SEEK_FOOTER_MAGIC) {
      return null;
    }
    long tableBytes =
        Container.SKIPPABLE_BYTES
            + (long) end.getInt(2 * Container.SEEK_ENTRY_BYTES) * Container.SEEK_ENTRY_BYTES
            + Container.SEEK_FOOTER_BYTES;
    long offset = size - tableBytes - end.getInt(0) - end.getInt(Container.SEEK_ENTRY_BYTES);
    return offset < 0 ? null : frameAt(offset);
  }

  public synchronized byte[] content(Frame frame) throws IOException {
    if (zstd == null) {
      zstd = new ZstdDecompressCtx();
    }
    try {
      return zstd.decompress(compressed(frame), frame.contentLength());
    } catch (ZstdException e) {
      throw new IOException("a frame is not valid zstd data", e);
    }
  }

  /** Whether the file holds exactly these bytes from the offset to its end. */
  public boolean endsWith(long offset, byte[] bytes) throws IOException {
    return size - offset == bytes.length
        && Arrays.equals(read(offset, bytes.length).array(), bytes);
  }

  private byte[] compressed(Frame frame) throws IOException {
    return read(frame.offset() + frame.markerBytes(), frame.length()).array();
  }

  private long nextMarker(long from) throws IOException {
    int windowBytes = Container.NOTES_MARKER_BYTES;
    for (long start = from; start < size; ) {
      ByteBuffer window = read(start, windowBytes);
      for (int i = 0; i + Integer.BYTES <= window.limit(); i++) {
        if (window.getInt(i) == Container.MARKER_MAGIC) {
          return start + i;
        }
      }
      start += windowBytes - Integer.BYTES;
      windowBytes = Math.min(2 * windowBytes, SEARCH_WINDOW_BYTES);
    }
    return size;
  }

  private ByteBuffer read(long offset, int length) throws IOException {
    if (size > SMALL_BYTES) {
      return readFromDisk(offset, length);
    }
    if (whole == null) {
      ByteBuffer all = readFromDisk(0, (int) size);
      whole = Arrays.copyOf(all.array(), all.limit());
    }
    int start = (int) Math.min(offset, whole.length);
    return Container.buffer(length)
        .put(whole, start, Math.min(length, whole.length - start))
        .flip();
  }

  private ByteBuffer readFromDisk(long offset, int length) throws IOException {
    ByteBuffer buffer = Container.buffer(length);
    int count = 0;
    while (count >= 0 && buffer.hasRemaining()) {
      count = channel.read(buffer, offset + buffer.position());
    }
    return buffer.flip();
  }

  @Override
  public synchronized void close() throws IOException {
    if (zstd != null) {
      zstd.close();
      zstd = null;
    }
    channel.close();
  }
}
