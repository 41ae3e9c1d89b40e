package terrarium.host.java.runtime;

import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Initialises a player's classes as the JVM would, each on its first use, and can exchange all
 * their static state for another seat's. So the code that the JVM has compiled for one seat serves
 * others, which see none of its values.
 */
public final class StaticState {
  public static final String INITIALISER = "$clinit";
  public static final String CONSTRUCTOR = "$init$";

  public static final String BLANK = "$blank";

  private final SeatLoader loader;
  private final List<String> names;
  private final List<Object> locks;
  private final Phase[] phases;
  private final Map<List<Object>, Object> constants = new HashMap<>();
  private final List<Variable> variables = new ArrayList<>();
  private final Set<Class<?>> listed = new HashSet<>();

  /**
   * The names of classes, and the enums' constants, whose fields are not yet among the variables.
   */
  private final Queue<Object> unlisted = new ConcurrentLinkedQueue<>();

  /** By a class's number. Rewritten code reads it at every use of the class. */
  public final boolean[] ready;

  private enum Phase {
    UNUSED,
    BEGUN,
    READY,
    FAILED
  }

  /** A static field, or a field of an enum's constant. */
  private record Variable(Field field, @Nullable Object owner, @Nullable Object blank) {}

  /** One seat's state while another's is in place. It starts as that of unused classes. */
  static final class Saved {
    private @Nullable Object[] values = new Object[0];
    private Phase[] phases = new Phase[0];
  }

  StaticState(SeatLoader loader, List<String> names) {
    this.loader = loader;
    this.names = names;
    locks = Stream.generate(Object::new).limit(names.size()).toList();
    phases = new Phase[names.size()];
    Arrays.fill(phases, Phase.UNUSED);
    ready = new boolean[names.size()];
  }

  /** It is told first, since the stack may overflow as soon as the class is there. */
  void willDefine(String name) {
    if (names.contains(name)) {
      unlisted.add(name);
    }
  }

  /** Other threads wait for the one that initialises a class, and that one may use it meanwhile. */
  public void initialise(int number) throws Throwable {
    synchronized (locks.get(number)) {
      if (phases[number] == Phase.FAILED) {
        throw new NoClassDefFoundError("Could not initialize class " + names.get(number));
      }
      if (phases[number] == Phase.UNUSED) {
        phases[number] = Phase.BEGUN;
        try {
          runInitialiser(loader.loadClass(names.get(number)));
        } catch (Throwable thrown) {
          phases[number] = Phase.FAILED;
          Throwable cause =
              thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
          throw cause instanceof Error ? cause : new ExceptionInInitializerError(cause);
        }
        phases[number] = Phase.READY;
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
      // In this order, a stack that overflows here leaves no constant unlisted.
      unlisted.add(constant);
      constants.put(key, constant);
    }
    return constant;
  }

  /** Call it only when none of the player's code is running. */
  void exchange(Saved leaving, Saved coming) {
    int count = countVariables();
    if (leaving.values.length < count || leaving.phases.length < phases.length) {
      leaving.values = new Object[count];
      leaving.phases = new Phase[phases.length];
    }
    for (int i = 0; i < phases.length; i++) {
      leaving.phases[i] = phases[i];
      phases[i] = i < coming.phases.length ? coming.phases[i] : Phase.UNUSED;
      ready[i] = phases[i] == Phase.READY;
    }
    try {
      for (int i = 0; i < count; i++) {
        Variable variable = variables.get(i);
        leaving.values[i] = variable.field().get(variable.owner());
        variable
            .field()
            .set(variable.owner(), i < coming.values.length ? coming.values[i] : variable.blank());
      }
    } catch (IllegalAccessException e) {
      throw new AssertionError("a variable is accessible, and not final", e);
    }
  }

  /**
   * Of the classes defined so far.
   *
   * @throws LinkageError if one of them is unsound, or has a field whose class is missing
   */
  int countVariables() {
    for (Object next = unlisted.poll(); next != null; next = unlisted.poll()) {
      if (next instanceof String name) {
        Optional.ofNullable(loader.alreadyLoaded(name))
            .filter(listed::add)
            .ifPresent(type -> list(type, null));
      } else {
        for (Class<?> type = next.getClass(); type != Enum.class; type = type.getSuperclass()) {
          list(type, next);
        }
      }
    }
    return variables.size();
  }

  /** Lists an object's fields, or with null the static ones. Only constants are still final. */
  private void list(Class<?> type, @Nullable Object owner) {
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isFinal(field.getModifiers())
          && Modifier.isStatic(field.getModifiers()) == (owner == null)) {
        field.setAccessible(true);
        variables.add(
            new Variable(field, owner, Array.get(Array.newInstance(field.getType(), 1), 0)));
      }
    }
  }
}
