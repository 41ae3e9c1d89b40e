package terrarium.host.isolation;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Values to and from another JVM, each in a frame of known length. */
public final class MessagePipe {
  /** Begins each frame. What a JVM's agent or a player writes between frames is passed over. */
  private static final long MARK = 0xFF_54_65_72_72_61_00_FEL;

  private static final ValueCodec CODEC = new ValueCodec(MessagePipe.class.getClassLoader());

  private final DataInputStream in;
  private final DataOutputStream out;
  private final int maxBytes;

  MessagePipe(InputStream in, OutputStream out, int maxBytes) {
    this.in = new DataInputStream(new BufferedInputStream(in, 1 << 16));
    this.out = new DataOutputStream(new BufferedOutputStream(out, 1 << 16));
    this.maxBytes = maxBytes;
  }

  public synchronized <T> void send(Class<T> type, T message) throws IOException {
    byte[] bytes = CODEC.encode(type, message);
    out.writeLong(MARK);
    out.writeInt(bytes.length);
    out.write(bytes);
    out.flush();
  }

  public <T> T receive(Class<T> type) throws IOException {
    for (long last = in.readLong(); last != MARK; ) {
      last = last << Byte.SIZE | in.readUnsignedByte();
    }
    int length = in.readInt();
    T message = length < 0 || length > maxBytes ? null : CODEC.decode(type, in.readNBytes(length));
    if (message == null) {
      throw new IOException("a message is empty, or too long");
    }
    return message;
  }
}
