package terrarium.host.isolation;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;

/**
 * Carries records, enums, collections and plain values between JVMs, bit for bit and in their
 * order. JSON would lose some of a view, and Java's serialisation would let a player choose what is
 * made. This reads only what the declared type allows.
 */
public final class ValueCodec {
  /** A record's parts, and the constants that a player may compare one with by identity. */
  private record Shape(
      List<Method> accessors, Constructor<?> constructor, List<Object> constants) {}

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          try {
            return shapeOf(type);
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        }
      };

  private final ClassLoader loader;

  public ValueCodec(ClassLoader loader) {
    this.loader = loader;
  }

  public byte[] encode(Class<?> type, @Nullable Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(new DataOutputStream(bytes), type, value);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalArgumentException("a value is not of its declared type", e);
    }
    return bytes.toByteArray();
  }

  /** Bytes that are no such value are an {@link IOException}. */
  public <T> @Nullable T decode(Class<T> type, byte[] bytes) throws IOException {
    try {
      return type.cast(read(new DataInputStream(new ByteArrayInputStream(bytes)), type));
    } catch (ReflectiveOperationException | RuntimeException | StackOverflowError e) {
      throw new IOException("not a " + type.getSimpleName(), e);
    }
  }

  private static Shape shapeOf(Class<?> type) throws ReflectiveOperationException {
    List<Method> accessors =
        Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
    Constructor<?> constructor =
        type.getDeclaredConstructor(
            accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
    constructor.setAccessible(true);
    accessors.forEach(accessor -> accessor.setAccessible(true));
    List<Object> constants = new ArrayList<>();
    for (Field field : type.getFields()) {
      if (field.trySetAccessible() && type.isInstance(field.get(null))) {
        constants.add(field.get(null));
      }
    }
    return new Shape(accessors, constructor, constants);
  }

  void write(DataOutput out, Type declared, @Nullable Object value)
      throws IOException, ReflectiveOperationException {
    Class<?> type = rawOf(declared);
    if (!type.isPrimitive()) {
      out.writeBoolean(value != null);
    }
    if (value == null || Scalars.write(out, type, value)) {
      return;
    }
    if (type.isEnum()) {
      out.writeInt(((Enum<?>) type.cast(value)).ordinal());
    } else if (type.isRecord()) {
      for (Method accessor : SHAPES.get(type).accessors()) {
        write(out, accessor.getGenericReturnType(), accessor.invoke(value));
      }
    } else if (type.isArray()) {
      writeAll(
          out,
          type.getComponentType(),
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList());
    } else if (type == List.class || type == Set.class || type == Collection.class) {
      writeAll(out, argumentOf(declared, 0), (Collection<?>) value);
    } else if (type == Optional.class) {
      write(out, argumentOf(declared, 0), ((Optional<?>) value).orElse(null));
    } else if (type == Map.class) {
      writeAll(out, argumentOf(declared, 0), ((Map<?, ?>) value).keySet());
      writeAll(out, argumentOf(declared, 1), ((Map<?, ?>) value).values());
    } else {
      Class<?> actual = concreteClassOf(value);
      out.writeUTF(actual.getName());
      write(out, actual, value);
    }
  }

  private void writeAll(DataOutput out, Type declared, Collection<?> values)
      throws IOException, ReflectiveOperationException {
    out.writeInt(values.size());
    for (Object value : values) {
      write(out, declared, value);
    }
  }

  private static Class<?> concreteClassOf(Object value) {
    Class<?> type =
        value instanceof Enum<?> constant
            ? constant.getDeclaringClass()
            : Stream.<Class<?>>of(List.class, Set.class, Map.class)
                .filter(known -> known.isInstance(value))
                .findFirst()
                .orElse(value.getClass());
    if (!isCarried(type)) {
      throw new InputException(
          type.getName()
              + " cannot pass between JVMs; make views and actions of records, enums, lists, sets, maps, arrays, text and numbers");
    }
    return type;
  }

  private static boolean isCarried(Class<?> type) {
    return type.isRecord()
        || type.isEnum()
        || type.isArray()
        || Scalars.covers(type)
        || List.of(List.class, Set.class, Map.class).contains(type);
  }

  @Nullable Object read(DataInputStream in, Type declared)
      throws IOException, ReflectiveOperationException {
    Class<?> type = rawOf(declared);
    if (!type.isPrimitive() && !in.readBoolean()) {
      return null;
    }
    if (Scalars.covers(type)) {
      return Scalars.read(in, type);
    }
    if (type.isEnum()) {
      return type.getEnumConstants()[in.readInt()];
    }
    if (type.isRecord()) {
      return readRecord(in, SHAPES.get(type));
    }
    if (type.isArray()) {
      List<@Nullable Object> items = readAll(in, type.getComponentType());
      Object array = Array.newInstance(type.getComponentType(), items.size());
      IntStream.range(0, items.size()).forEach(i -> Array.set(array, i, items.get(i)));
      return array;
    }
    if (type == List.class || type == Collection.class) {
      return Collections.unmodifiableList(readAll(in, argumentOf(declared, 0)));
    }
    if (type == Set.class) {
      return Collections.unmodifiableSet(new LinkedHashSet<>(readAll(in, argumentOf(declared, 0))));
    }
    if (type == Optional.class) {
      return Optional.ofNullable(read(in, argumentOf(declared, 0)));
    }
    return type == Map.class ? readMap(in, declared) : read(in, subtypeNamed(in.readUTF(), type));
  }

  private Class<?> subtypeNamed(String name, Class<?> declared) throws ClassNotFoundException {
    Class<?> type = Class.forName(name, false, loader);
    if (!declared.isAssignableFrom(type) || !isCarried(type)) {
      throw new ClassNotFoundException(name + " is no " + declared.getName());
    }
    return type;
  }

  private Object readRecord(DataInputStream in, Shape shape)
      throws IOException, ReflectiveOperationException {
    @Nullable Object[] parts = new Object[shape.accessors().size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = read(in, shape.accessors().get(i).getGenericReturnType());
    }
    Object made = shape.constructor().newInstance(parts);
    int constant = shape.constants().indexOf(made);
    return constant < 0 ? made : shape.constants().get(constant);
  }

  private Object readMap(DataInputStream in, Type declared)
      throws IOException, ReflectiveOperationException {
    List<@Nullable Object> keys = readAll(in, argumentOf(declared, 0));
    List<@Nullable Object> values = readAll(in, argumentOf(declared, 1));
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    IntStream.range(0, keys.size()).forEach(i -> map.put(keys.get(i), values.get(i)));
    return Collections.unmodifiableMap(map);
  }

  private List<@Nullable Object> readAll(DataInputStream in, Type declared)
      throws IOException, ReflectiveOperationException {
    List<@Nullable Object> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(read(in, declared));
    }
    return items;
  }

  private static Class<?> rawOf(Type type) {
    return type instanceof ParameterizedType generic
        ? rawOf(generic.getRawType())
        : type instanceof Class<?> plain ? plain : Object.class;
  }

  private static Type argumentOf(Type type, int index) {
    return type instanceof ParameterizedType generic
        ? generic.getActualTypeArguments()[index]
        : Object.class;
  }
}
