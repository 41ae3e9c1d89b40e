package terrarium.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.math3.util.CombinatoricsUtils;
import terrarium.tournament.plan.LineupSample;
import terrarium.tournament.plan.Plan;

/** Whether a plan gives its players the same team-mates and opponents, so that means compare. */
final class LineupBalance {
  /** For each list of line-ups, the players that are in all of them. */
  private final List<Set<Integer>> inAll = new ArrayList<>();

  private boolean fixedSample;

  LineupBalance(Plan plan) {
    for (int list = 0; list < plan.lineups().size(); list++) {
      LineupSample sample = plan.samples().get(list);
      if (sample != null) {
        inAll.add(Set.copyOf(sample.with()));
      } else if (!plan.lineups().get(list).isEmpty()) {
        add(plan.lineups().get(list), plan.players().size());
      }
    }
  }

  private void add(List<List<Integer>> lineups, int players) {
    Set<Set<Integer>> distinct = lineups.stream().map(Set::copyOf).collect(Collectors.toSet());
    Set<Integer> common = new HashSet<>(lineups.get(0));
    int size = common.size();
    distinct.forEach(common::retainAll);
    inAll.add(common);
    fixedSample |=
        distinct.size() + 0.5
            < CombinatoricsUtils.binomialCoefficientDouble(
                players - common.size(), size - common.size());
  }

  /** Whether every seed has the same sample of the line-ups, as in a plan of version 1. */
  boolean isFixedSample() {
    return fixedSample;
  }

  /** Whether a player is in every line-up of some size, as {@code --with} asks. */
  boolean isInAll(int player) {
    return inAll.stream().anyMatch(common -> common.contains(player));
  }

  /** Whether two players that played alike would have the same mean in the long run. */
  boolean treatsAlike(int one, int other) {
    return !fixedSample
        && inAll.stream().allMatch(common -> common.contains(one) == common.contains(other));
  }
}
