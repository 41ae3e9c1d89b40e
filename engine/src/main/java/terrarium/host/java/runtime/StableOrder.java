package terrarium.host.java.runtime;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives an order to collections whose own differs from one JVM to the next: the immutable sets and
 * maps, and hash tables whose keys are or hold enums. Every other hash table keeps the JDK's order.
 */
public final class StableOrder {
  private static final Comparator<@Nullable Object> ORDER =
      Comparator.<@Nullable Object>comparingInt(StableOrder::hashOf).thenComparing(String::valueOf);

  private static final ClassValue<Boolean> HOLDS_ENUMS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Enum.class.isAssignableFrom(type)
              || (type.isRecord()
                  && Stream.of(type.getRecordComponents())
                      .anyMatch(part -> part.getType().isEnum()));
        }
      };

  private StableOrder() {}

  /** Whether a table with these keys is ordered by where its enums happen to lie. */
  static boolean isNeededFor(Iterator<?> keys) {
    Object first = keys.hasNext() ? keys.next() : null;
    return first != null && HOLDS_ENUMS.get(first.getClass());
  }

  private static int hashOf(@Nullable Object key) {
    if (key instanceof Enum<?> constant) {
      return constant.ordinal();
    }
    if (key instanceof Collection<?> parts) {
      return parts.stream().mapToInt(StableOrder::hashOf).sum();
    }
    return key == null || HOLDS_ENUMS.get(key.getClass()) ? 0 : key.hashCode();
  }

  /**
   * Goes through a collection in the order of its items' keys. It can remove, if the collection
   * can.
   */
  static <T> Iterator<T> iterator(Iterator<T> unordered, Function<T, ?> key, Consumer<T> remover) {
    List<T> items = new ArrayList<>();
    unordered.forEachRemaining(items::add);
    items.sort(Comparator.comparing(key, ORDER));
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < items.size();
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return items.get(next++);
      }

      @Override
      public void remove() {
        remover.accept(items.get(next - 1));
      }
    };
  }

  /** A live view of a set. */
  static <T> Set<T> view(Set<T> set, Function<T, ?> key) {
    return new AbstractSet<>() {
      @Override
      public Iterator<T> iterator() {
        return StableOrder.iterator(set.iterator(), key, set::remove);
      }

      @Override
      public int size() {
        return set.size();
      }

      @Override
      public boolean contains(Object item) {
        return set.contains(item);
      }
    };
  }

  /** For what {@code Set.of} and {@code Set.copyOf} return. */
  public static <T> Set<T> of(Set<T> set) {
    return set.size() < 2 ? set : Collections.unmodifiableSet(view(set, item -> item));
  }

  /** For what {@code Map.of}, {@code ofEntries} and {@code copyOf} return. */
  public static <K, V> Map<K, V> of(Map<K, V> map) {
    return map.size() < 2
        ? map
        : Collections.unmodifiableMap(
            new AbstractMap<K, V>() {
              @Override
              public Set<Map.Entry<K, V>> entrySet() {
                return view(map.entrySet(), Map.Entry::getKey);
              }

              @Override
              public @Nullable V get(Object key) {
                return map.get(key);
              }

              @Override
              public boolean containsKey(Object key) {
                return map.containsKey(key);
              }
            });
  }

  /** For the collectors that make a set or a map of the JDK's choosing. */
  public static <T> Collector<T, ?, Object> of(Collector<T, ?, Object> collector) {
    return Collectors.collectingAndThen(collector, StableOrder::collected);
  }

  private static Object collected(Object result) {
    if (result instanceof Set<?> set) {
      return set.getClass() == HashSet.class
          ? isNeededFor(set.iterator()) ? new StableHashSet<>(set) : set
          : isImmutable(set) ? of(set) : set;
    }
    Map<?, ?> map = (Map<?, ?>) result;
    return map.getClass() == HashMap.class
        ? isNeededFor(map.keySet().iterator()) ? new StableHashMap<>(map) : map
        : isImmutable(map) ? of(map) : map;
  }

  private static boolean isImmutable(Object collection) {
    return collection.getClass().getName().startsWith("java.util.ImmutableCollections");
  }
}
