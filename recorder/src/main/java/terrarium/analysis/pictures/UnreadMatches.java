package terrarium.analysis.pictures;

import java.util.Map;
import java.util.TreeMap;

/** The matches that a picture lacks because their ticks could not be read, counted by reason. */
final class UnreadMatches {
  private final Map<String, Integer> counts = new TreeMap<>();

  synchronized void add(String problem) {
    counts.merge(problem, 1, Integer::sum);
  }

  synchronized Object describe() {
    return counts.entrySet().stream()
        .map(
            each ->
                new JsonObject()
                    .with("problem", each.getKey())
                    .with("matches", each.getValue())
                    .build())
        .toList();
  }
}
