package terrarium.host.java.runtime;

import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;

/** Stands in for a player's {@code HashSet}; see {@link StableOrder}. */
public final class StableHashSet<E> extends HashSet<E> {
  private static final long serialVersionUID = 1;

  public StableHashSet() {}

  public StableHashSet(int capacity) {
    super(capacity);
  }

  public StableHashSet(int capacity, float loadFactor) {
    super(capacity, loadFactor);
  }

  public StableHashSet(Collection<? extends E> items) {
    super(items);
  }

  private boolean needsOrder() {
    return StableOrder.isNeededFor(super.iterator());
  }

  @Override
  public Iterator<E> iterator() {
    return needsOrder()
        ? StableOrder.iterator(super.iterator(), item -> item, this::remove)
        : super.iterator();
  }

  @Override
  public Spliterator<E> spliterator() {
    return needsOrder()
        ? Spliterators.spliterator(this, Spliterator.DISTINCT)
        : super.spliterator();
  }

  @Override
  public Object[] toArray() {
    return needsOrder() ? stream().toArray() : super.toArray();
  }

  @Override
  public <T> T[] toArray(T[] array) {
    return needsOrder() ? stream().toList().toArray(array) : super.toArray(array);
  }
}
