package terrarium.host.java.runtime;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Stands in for a player's {@code HashMap}; see {@link StableOrder}. */
public final class StableHashMap<K, V> extends HashMap<K, V> {
  private static final long serialVersionUID = 1;

  public StableHashMap() {}

  public StableHashMap(int capacity) {
    super(capacity);
  }

  public StableHashMap(int capacity, float loadFactor) {
    super(capacity, loadFactor);
  }

  public StableHashMap(Map<? extends K, ? extends V> entries) {
    super(entries);
  }

  private boolean needsOrder() {
    return StableOrder.isNeededFor(super.keySet().iterator());
  }

  @Override
  public Set<K> keySet() {
    return needsOrder() ? StableOrder.view(super.keySet(), key -> key) : super.keySet();
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return needsOrder() ? StableOrder.view(super.entrySet(), Map.Entry::getKey) : super.entrySet();
  }

  @Override
  public Collection<V> values() {
    return needsOrder()
        ? new AbstractMap<K, V>() {
          @Override
          public Set<Map.Entry<K, V>> entrySet() {
            return StableHashMap.this.entrySet();
          }
        }.values()
        : super.values();
  }

  @Override
  public void forEach(BiConsumer<? super K, ? super V> action) {
    if (needsOrder()) {
      entrySet().forEach(entry -> action.accept(entry.getKey(), entry.getValue()));
    } else {
      super.forEach(action);
    }
  }
}
