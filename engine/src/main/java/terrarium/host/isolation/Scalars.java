package terrarium.host.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Numbers, text and bytes, for {@link ValueCodec}. */
final class Scalars {
  private interface Writer {
    void write(DataOutput out, Object value) throws IOException;
  }

  private interface Reader {
    Object read(DataInputStream in) throws IOException;
  }

  private record Form(Writer writer, Reader reader) {}

  private static final Map<Class<?>, Form> FORMS = new HashMap<>();

  static {
    add(
        (out, value) -> out.writeInt((Integer) value),
        DataInputStream::readInt,
        int.class,
        Integer.class);
    add(
        (out, value) -> out.writeLong((Long) value),
        DataInputStream::readLong,
        long.class,
        Long.class);
    add(
        (out, value) -> out.writeDouble((Double) value),
        DataInputStream::readDouble,
        double.class,
        Double.class);
    add(
        (out, value) -> out.writeFloat((Float) value),
        DataInputStream::readFloat,
        float.class,
        Float.class);
    add(
        (out, value) -> out.writeShort((Short) value),
        DataInputStream::readShort,
        short.class,
        Short.class);
    add(
        (out, value) -> out.writeByte((Byte) value),
        DataInputStream::readByte,
        byte.class,
        Byte.class);
    add(
        (out, value) -> out.writeChar((Character) value),
        DataInputStream::readChar,
        char.class,
        Character.class);
    add(
        (out, value) -> out.writeBoolean((Boolean) value),
        DataInputStream::readBoolean,
        boolean.class,
        Boolean.class);
    add((out, value) -> writeBytes(out, (byte[]) value), Scalars::readBytes, byte[].class);
    add(
        (out, value) -> writeBytes(out, ((String) value).getBytes(UTF_8)),
        in -> new String(readBytes(in), UTF_8),
        String.class);
  }

  private Scalars() {}

  private static void add(Writer writer, Reader reader, Class<?>... types) {
    Stream.of(types).forEach(type -> FORMS.put(type, new Form(writer, reader)));
  }

  static boolean covers(Class<?> type) {
    return FORMS.containsKey(type);
  }

  /** Tells whether it is of such a type. */
  static boolean write(DataOutput out, Class<?> type, Object value) throws IOException {
    Form form = FORMS.get(type);
    if (form != null) {
      form.writer().write(out, value);
    }
    return form != null;
  }

  static Object read(DataInputStream in, Class<?> type) throws IOException {
    return requireNonNull(FORMS.get(type)).reader().read(in);
  }

  private static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static byte[] readBytes(DataInputStream in) throws IOException {
    return in.readNBytes(in.readInt());
  }
}
