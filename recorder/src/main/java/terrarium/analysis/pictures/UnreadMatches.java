package terrarium.analysis.pictures;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The matches that a picture lacks because their ticks could not be read, counted by reason. */
final class UnreadMatches {
  record Reason(String problem, int matches) {}

  private final Map<String, Integer> counts = new TreeMap<>();

  synchronized void add(String problem) {
    counts.merge(problem, 1, Integer::sum);
  }

  synchronized List<Reason> reasons() {
    return counts.entrySet().stream()
        .map(each -> new Reason(each.getKey(), each.getValue()))
        .toList();
  }
}
