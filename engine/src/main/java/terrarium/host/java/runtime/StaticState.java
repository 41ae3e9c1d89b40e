package terrarium.host.java.runtime;

import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Initialises a player's classes as the JVM would, each on its first use, and can take them back to
 * before that. So the code that the JVM has compiled for one seat serves the next, which inherits
 * no value.
 */
public final class StaticState {
  public static final String INITIALISER = "$clinit";
  public static final String CONSTRUCTOR = "$init$";

  public static final String BLANK = "$blank";

  private final SeatLoader loader;
  private final List<String> names;
  private final List<Slot> slots;
  private final Map<List<Object>, Object> constants = new ConcurrentHashMap<>();

  /** By a class's number. Rewritten code reads it at every use of the class. */
  public final boolean[] ready;

  private static final class Slot {
    boolean begun;
    boolean failed;
  }

  StaticState(SeatLoader loader, List<String> names) {
    this.loader = loader;
    this.names = names;
    slots = Stream.generate(Slot::new).limit(names.size()).toList();
    ready = new boolean[names.size()];
  }

  /** Other threads wait for the one that initialises a class, and that one may use it meanwhile. */
  public void initialise(int number) throws Throwable {
    Slot slot = slots.get(number);
    synchronized (slot) {
      if (slot.failed) {
        throw new NoClassDefFoundError("Could not initialize class " + names.get(number));
      }
      if (!slot.begun) {
        slot.begun = true;
        try {
          runInitialiser(loader.loadClass(names.get(number)));
        } catch (Throwable thrown) {
          slot.failed = true;
          Throwable cause =
              thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
          throw cause instanceof Error ? cause : new ExceptionInInitializerError(cause);
        }
        VarHandle.releaseFence();
        ready[number] = true;
      }
    }
  }

  private void runInitialiser(Class<?> type) throws Throwable {
    int parent = names.indexOf(type.getSuperclass().getName());
    if (parent >= 0) {
      initialise(parent);
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(INITIALISER)) {
        method.setAccessible(true);
        method.invoke(null);
      }
    }
  }

  /** An enum's constant, which has blank fields until it is constructed. */
  public synchronized Object constant(Class<?> type, String name, int ordinal)
      throws ReflectiveOperationException {
    List<Object> key = List.of(type, name, ordinal);
    Object constant = constants.get(key);
    if (constant == null) {
      Method blank = type.getDeclaredMethod(BLANK, String.class, int.class);
      blank.setAccessible(true);
      constant = blank.invoke(null, name, ordinal);
      constants.put(key, constant);
    }
    return constant;
  }

  /** Call it only when none of the player's code is running. */
  void reset() throws IllegalAccessException {
    for (String name : names) {
      Class<?> type = loader.alreadyLoaded(name);
      if (type != null) {
        clear(type, null);
      }
    }
    for (Slot slot : slots) {
      slot.begun = false;
      slot.failed = false;
    }
    for (Object constant : constants.values()) {
      for (Class<?> type = constant.getClass(); type != Enum.class; type = type.getSuperclass()) {
        clear(type, constant);
      }
    }
    Arrays.fill(ready, false);
  }

  /** Clears an object's fields, or with null the static ones. Only constants are still final. */
  private static void clear(Class<?> type, @Nullable Object instance)
      throws IllegalAccessException {
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isFinal(field.getModifiers())
          && Modifier.isStatic(field.getModifiers()) == (instance == null)) {
        field.setAccessible(true);
        field.set(instance, Array.get(Array.newInstance(field.getType(), 1), 0));
      }
    }
  }
}
