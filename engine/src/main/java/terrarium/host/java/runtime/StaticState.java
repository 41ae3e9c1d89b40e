package terrarium.host.java.runtime;

import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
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

  private final ClassLoader loader;
  private final List<String> names;
  private final List<Slot> slots;
  private final Map<Class<?>, Map<String, Object>> constants = new ConcurrentHashMap<>();

  /** By a class's number. Rewritten code reads it at every use of the class. */
  public final boolean[] ready;

  private static final class Slot {
    @Nullable Class<?> type;
    boolean begun;
    boolean failed;
  }

  StaticState(ClassLoader loader, List<String> names) {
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
          slot.type = loader.loadClass(names.get(number));
          runInitialiser(slot.type);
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

  /** An enum's constant with blank fields. They are asked for in the order of their ordinals. */
  public Object constant(Class<?> type, String name) throws ReflectiveOperationException {
    Map<String, Object> made =
        constants.computeIfAbsent(
            type.getSuperclass() == Enum.class ? type : type.getSuperclass(),
            unused -> new HashMap<>());
    Object constant = made.get(name);
    if (constant == null) {
      Method blank = type.getDeclaredMethod(BLANK, String.class, int.class);
      blank.setAccessible(true);
      constant = blank.invoke(null, name, made.size());
      made.put(name, constant);
    }
    return constant;
  }

  /** Call it only when none of the player's code is running. */
  void reset() throws IllegalAccessException {
    for (Slot slot : slots) {
      if (slot.begun && slot.type != null) {
        clear(slot.type, null);
      }
      slot.begun = false;
      slot.failed = false;
    }
    for (Map<String, Object> made : constants.values()) {
      for (Object constant : made.values()) {
        for (Class<?> type = constant.getClass(); type != Enum.class; type = type.getSuperclass()) {
          clear(type, constant);
        }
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
