package terrarium.games.lunch;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The eating left in each item of a bag: a map that is quick to make and to ask, at every tick. */
final class SecondsLeft extends AbstractMap<Item, Integer> {
  static final int GONE = -1;

  /** By the item's ordinal. */
  private final int[] seconds;

  SecondsLeft(int[] seconds) {
    this.seconds = seconds;
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return key instanceof Item item && seconds[item.ordinal()] != GONE;
  }

  @Override
  public @Nullable Integer get(@Nullable Object key) {
    return key instanceof Item item && containsKey(item) ? seconds[item.ordinal()] : null;
  }

  int of(Item item) {
    return Math.max(0, seconds[item.ordinal()]);
  }

  @Override
  public Set<Map.Entry<Item, Integer>> entrySet() {
    Map<Item, Integer> entries = new EnumMap<>(Item.class);
    for (Item item : Item.ALL) {
      if (containsKey(item)) {
        entries.put(item, of(item));
      }
    }
    return Collections.unmodifiableMap(entries).entrySet();
  }
}
