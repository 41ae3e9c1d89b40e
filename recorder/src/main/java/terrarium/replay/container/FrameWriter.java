package terrarium.replay.container;

import com.github.luben.zstd.ZstdCompressCtx;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import terrarium.game.InputException;

/** Compresses messages into marked frames. Each is flushed whole, so a cut file stays readable. */
public final class FrameWriter implements AutoCloseable {
  private static final int ZSTD_LEVEL = 3;

  private final OutputStream out;
  private final ZstdCompressCtx zstd =
      new ZstdCompressCtx().setLevel(ZSTD_LEVEL).setChecksum(true).setContentSize(true);
  private final List<Frame> frames = new ArrayList<>();
  private long offset = Container.SIGNATURE_BYTES;

  public FrameWriter(OutputStream out) throws IOException {
    this.out = out;
    out.write(Container.signature());
  }

  public void write(int tick, int seat, byte[] message) throws IOException {
    if (message.length > Container.MAX_FRAME_BYTES) {
      throw new InputException(
          "one tick needs more than the limit of 16 MiB; use smaller parameters");
    }
    byte[] compressed = zstd.compress(message);
    out.write(Container.marker(tick, seat, compressed));
    out.write(compressed);
    out.flush();
    Frame frame = new Frame(offset, compressed.length, message.length, tick, seat);
    frames.add(frame);
    offset = frame.end();
  }

  public void finish() throws IOException {
    out.write(Container.seekTable(frames));
    out.flush();
  }

  @Override
  public void close() {
    zstd.close();
  }
}
