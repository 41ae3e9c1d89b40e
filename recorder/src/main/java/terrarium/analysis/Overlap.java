package terrarium.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import terrarium.tournament.plan.Plan;

/**
 * The settings and seeds that two plans share, by their values.
 *
 * @param settings from the index of each in the newer plan to that in the older; so too the seeds
 */
record Overlap(Map<Integer, Integer> settings, Map<Integer, Integer> seeds) {
  static final Overlap NONE = new Overlap(Map.of(), Map.of());

  static Overlap of(Plan now, Plan before) {
    return new Overlap(
        matched(valuesOf(now), valuesOf(before)),
        now.secretSeeds() == before.secretSeeds()
            ? matched(now.seeds(), before.seeds())
            : Map.of());
  }

  /** Of each setting. An input file counts by its content, and not by its name. */
  static List<Map<String, String>> valuesOf(Plan plan) {
    return plan.settings().stream()
        .map(
            setting -> {
              Map<String, String> values = new TreeMap<>(setting.parameters());
              values.putAll(setting.inputs());
              return values;
            })
        .toList();
  }

  private static <T> Map<Integer, Integer> matched(List<T> now, List<T> before) {
    Map<T, Integer> places = new HashMap<>();
    IntStream.range(0, before.size())
        .forEach(index -> places.putIfAbsent(before.get(index), index));
    Map<Integer, Integer> matched = new TreeMap<>();
    for (int index = 0; index < now.size(); index++) {
      Integer place = places.remove(now.get(index));
      if (place != null) {
        matched.put(index, place);
      }
    }
    return matched;
  }

  /** Whether there are results to compare, but no seed on which to pair them. */
  boolean isUnpaired() {
    return !settings.isEmpty() && seeds.isEmpty();
  }
}
