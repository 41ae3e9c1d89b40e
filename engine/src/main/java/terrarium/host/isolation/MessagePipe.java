package terrarium.host.isolation;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;

/** Values to and from another JVM, each in a frame of known length. */
final class MessagePipe {
  private final DataInputStream in;
  private final DataOutputStream out;
  private final int maxBytes;
  private ValueCodec codec = new ValueCodec(MessagePipe.class.getClassLoader());

  MessagePipe(InputStream in, OutputStream out, int maxBytes) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out, 1 << 16));
    this.maxBytes = maxBytes;
  }

  /** The pipe to the JVM that started this one. Whatever else is printed goes to standard error. */
  static MessagePipe toParent() {
    System.setOut(System.err);
    return new MessagePipe(System.in, new FileOutputStream(FileDescriptor.out), Integer.MAX_VALUE);
  }

  void knowClassesOf(Game<?, ?> game) {
    codec = new ValueCodec(game.getClass().getClassLoader());
  }

  byte[] encode(Class<?> type, @Nullable Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      codec.write(new DataOutputStream(bytes), type, value);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalArgumentException("a value is not of its declared type", e);
    }
    return bytes.toByteArray();
  }

  /** Bytes that are no such value are an {@link IOException}. */
  <T> @Nullable T decode(Class<T> type, byte[] bytes) throws IOException {
    try {
      return type.cast(codec.read(new DataInputStream(new ByteArrayInputStream(bytes)), type));
    } catch (ReflectiveOperationException | RuntimeException | StackOverflowError e) {
      throw new IOException("not a " + type.getSimpleName(), e);
    }
  }

  synchronized <T> void send(Class<T> type, T message, boolean now) throws IOException {
    byte[] bytes = encode(type, message);
    out.writeInt(bytes.length);
    out.write(bytes);
    if (now) {
      out.flush();
    }
  }

  <T> T receive(Class<T> type) throws IOException {
    int length = in.readInt();
    T message = length < 0 || length > maxBytes ? null : decode(type, in.readNBytes(length));
    if (message == null) {
      throw new IOException("a message is empty, or too long");
    }
    return message;
  }
}
