package terrarium.tournament.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import terrarium.game.InputException;

/** Collects a plan's lists of line-ups, one for each size that its settings need. */
final class LineupLists {
  final List<List<List<Integer>>> lists = new ArrayList<>();
  final Map<Integer, LineupSample> samples = new TreeMap<>();

  private final List<Integer> sizes = new ArrayList<>();
  private final LineupRule rule;
  private final List<String> names;
  private final List<Integer> required;
  private final Optional<Plan> version1;
  private boolean keptOldSample;

  LineupLists(LineupRule rule, List<String> names, List<String> with, Optional<Plan> earlier) {
    this.rule = rule;
    this.names = names;
    required = with.stream().map(this::indexOf).toList();
    version1 = earlier.filter(plan -> plan.version() == 1);
  }

  private int indexOf(String name) {
    return IntStream.range(0, names.size())
        .filter(player -> names.get(player).equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "--with " + name + ": the players are " + String.join(", ", names)));
  }

  /** The index of the list for line-ups of a size. */
  int indexFor(int size) {
    if (!sizes.contains(size)) {
      List<List<Integer>> fixed =
          rule.lineups(names.size(), size).stream()
              .filter(lineup -> lineup.containsAll(required))
              .toList();
      boolean sampled = rule.samples(names.size(), size);
      if (sampled && !wasPlanned(fixed)) {
        samples.put(lists.size(), new LineupSample(size, rule.sample(), required));
        lists.add(List.of());
      } else {
        keptOldSample |= sampled;
        lists.add(fixed);
      }
      sizes.add(size);
    }
    return sizes.indexOf(size);
  }

  private boolean wasPlanned(List<List<Integer>> sample) {
    return !sample.isEmpty()
        && version1
            .filter(
                plan ->
                    plan.lineups().stream()
                        .anyMatch(
                            old ->
                                new HashSet<>(old).containsAll(sample)
                                    || new HashSet<>(sample).containsAll(old)))
            .filter(plan -> plan.players().size() == names.size())
            .isPresent();
  }

  /** Whether a folder of version 1 goes on with its one sample for all seeds. */
  boolean keptOldSample() {
    return keptOldSample;
  }

  /** A folder of version 1 stays so, until it needs a sample. */
  int planVersion() {
    return version1.isPresent() && samples.isEmpty() ? 1 : Plan.VERSION;
  }
}
