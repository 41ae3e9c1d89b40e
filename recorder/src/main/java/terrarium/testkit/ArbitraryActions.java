package terrarium.testkit;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes any answer that a player could give, from a game's action type alone. Most values are
 * small; the rest are out of range, null, NaN or infinite. What a record's constructor refuses is
 * never made, since no player could make it either.
 */
public final class ArbitraryActions {
  private static final int MAX_TRIES = 500;
  private static final int TRIES_FOR_A_PART = 10;
  private static final int MAX_DEPTH = 5;
  private static final int MAX_ITEMS = 30;

  /** Thrown where a constructor refuses its values. */
  private static final class Refused extends Exception {
    private static final long serialVersionUID = 1;

    Refused(@Nullable Throwable cause) {
      super(null, cause, false, false);
    }
  }

  private final RandomGenerator random;
  private final ArbitraryScalars scalars;

  private ArbitraryActions(RandomGenerator random) {
    this.random = random;
    scalars = new ArbitraryScalars(random);
  }

  /**
   * One action, which follows from the generator's numbers. In jqwik, write {@code
   * Arbitraries.randomValue(random -> ArbitraryActions.draw(MyAction.class, random))}.
   *
   * @param type made of records, enums, sealed interfaces, collections, arrays, text and numbers; a
   *     part of any other type is null
   * @throws IllegalArgumentException if its constructors refuse all that is tried
   */
  public static <A> A draw(Class<A> type, RandomGenerator random) {
    Throwable refusal = null;
    for (int tries = 0; tries < MAX_TRIES; tries++) {
      try {
        Object action = new ArbitraryActions(random).make(type, 0);
        if (action != null) {
          return type.cast(action);
        }
      } catch (Refused refused) {
        refusal = refused.getCause();
      }
    }
    throw new IllegalArgumentException(
        "no arbitrary " + type.getName() + " can be made" + (refusal == null ? "" : ": " + refusal),
        refusal);
  }

  private @Nullable Object part(Type declared, int depth) throws Refused {
    boolean isNull = !rawOf(declared).isPrimitive() && (depth > MAX_DEPTH || scalars.isExtreme());
    return isNull ? null : make(declared, depth);
  }

  private @Nullable Object make(Type declared, int depth) throws Refused {
    Class<?> type = rawOf(declared);
    if (type.isEnum()) {
      return type.getEnumConstants().length == 0
          ? null
          : scalars.oneOf(List.of(type.getEnumConstants()));
    } else if (type.isRecord()) {
      return record(type, depth);
    } else if (type.isSealed()) {
      return make(scalars.oneOf(List.of(type.getPermittedSubclasses())), depth);
    } else if (type.isArray()) {
      return array(type.getComponentType(), depth);
    } else if (type == List.class || type == Collection.class) {
      return items(argumentOf(declared, 0), depth);
    } else if (type == Set.class) {
      return new LinkedHashSet<>(items(argumentOf(declared, 0), depth));
    } else if (type == Map.class) {
      return map(declared, depth);
    } else if (type == Optional.class) {
      return random.nextBoolean()
          ? Optional.empty()
          : Optional.ofNullable(part(argumentOf(declared, 0), depth + 1));
    }
    return scalars.of(type);
  }

  private Object record(Class<?> type, int depth) throws Refused {
    RecordComponent[] components = type.getRecordComponents();
    for (int tries = 1; ; tries++) {
      @Nullable Object[] parts = new Object[components.length];
      for (int i = 0; i < parts.length; i++) {
        parts[i] = part(components[i].getGenericType(), depth + 1);
      }
      try {
        Constructor<?> constructor =
            type.getDeclaredConstructor(
                Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        constructor.setAccessible(true);
        return constructor.newInstance(parts);
      } catch (InvocationTargetException e) {
        if (depth == 0 || tries == TRIES_FOR_A_PART) {
          throw new Refused(e.getCause());
        }
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** Deeper collections are shorter, so that a type that holds itself stays small. */
  private List<@Nullable Object> items(Type type, int depth) throws Refused {
    List<@Nullable Object> items = new ArrayList<>();
    int most = depth <= 1 ? scalars.oneOf(List.of(3, MAX_ITEMS)) : 3;
    for (int left = random.nextInt(most + 1); left > 0; left--) {
      items.add(part(type, depth + 1));
    }
    return items;
  }

  private Object array(Class<?> component, int depth) throws Refused {
    List<@Nullable Object> items = items(component, depth);
    Object array = Array.newInstance(component, items.size());
    for (int i = 0; i < items.size(); i++) {
      Array.set(array, i, items.get(i));
    }
    return array;
  }

  private Object map(Type declared, int depth) throws Refused {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (Object key : items(argumentOf(declared, 0), depth)) {
      map.put(key, part(argumentOf(declared, 1), depth + 1));
    }
    return map;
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
