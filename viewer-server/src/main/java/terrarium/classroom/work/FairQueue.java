package terrarium.classroom.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Work that waits. The next to start is the oldest of the group that was served longest ago. */
final class FairQueue<T> {
  private record Waiting<T>(String group, T item) {}

  private final List<Waiting<T>> waiting = new ArrayList<>();
  private final Map<String, Long> lastTurns = new HashMap<>();
  private long turns;

  void add(String group, T item) {
    waiting.add(new Waiting<>(group, item));
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  T removeNext() {
    return removeNext(waiting, lastTurns, ++turns);
  }

  void removeIf(Predicate<T> unwanted) {
    waiting.removeIf(each -> unwanted.test(each.item()));
  }

  int countOf(String group) {
    return (int) waiting.stream().filter(each -> each.group().equals(group)).count();
  }

  /** All that wait, as they would start if no more came. */
  List<T> inOrder() {
    List<Waiting<T>> rest = new ArrayList<>(waiting);
    Map<String, Long> served = new HashMap<>(lastTurns);
    List<T> order = new ArrayList<>();
    while (!rest.isEmpty()) {
      order.add(removeNext(rest, served, turns + order.size() + 1));
    }
    return order;
  }

  private static <T> T removeNext(List<Waiting<T>> from, Map<String, Long> served, long turn) {
    Waiting<T> next =
        Collections.min(
            from, Comparator.comparingLong(each -> served.getOrDefault(each.group(), 0L)));
    from.remove(next);
    served.put(next.group(), turn);
    return next.item();
  }
}
