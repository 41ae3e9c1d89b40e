package terrarium.analysis;

import java.util.Comparator;
import java.util.List;
import terrarium.game.Lineup;
import terrarium.tournament.plan.Plan;

/** What a tournament's players are measured by, and the order that it puts them in. */
record Ranking(Plan plan) {
  boolean awardsPoints() {
    return plan.lineup() == Lineup.ROUND_ROBIN && !plan.cooperative();
  }

  /** A number of which more is better. No score is worst. */
  double merit(double score) {
    return Double.isNaN(score) ? Double.NEGATIVE_INFINITY : plan.higherIsBetter() ? score : -score;
  }

  /** Gives each its rank, which is one more than the number with a better record. */
  void rank(List<PlayerStats> allStats) {
    List<PlayerStats> ordered = bestFirst(allStats);
    for (int place = 0; place < ordered.size(); place++) {
      PlayerStats stats = ordered.get(place);
      boolean isTied = place > 0 && byRecord().compare(ordered.get(place - 1), stats) == 0;
      stats.setRank(isTied ? ordered.get(place - 1).rank() : place + 1);
    }
  }

  /** By record. Of those that share a rank, the ones that played soundly come first. */
  List<PlayerStats> bestFirst(List<PlayerStats> allStats) {
    return allStats.stream()
        .sorted(
            byRecord()
                .thenComparingInt(PlayerStats::outFromStart)
                .thenComparingLong(PlayerStats::faults)
                .thenComparing(PlayerStats::name))
        .toList();
  }

  /** By how seldom they had no score or a failed match, and then by mean. */
  private Comparator<PlayerStats> byRecord() {
    return Comparator.<PlayerStats>comparingDouble(
            stats ->
                stats.games() == 0
                    ? 2
                    : (stats.unscored() + stats.failed())
                        / (double) (stats.games() + stats.failed()))
        .thenComparingDouble(
            stats -> -rounded(awardsPoints() ? stats.measure.mean() : merit(stats.measure.mean())));
  }

  /** The same scores, added in another order, may differ in their last bits. Nor is -0 below 0. */
  private static double rounded(double mean) {
    return Math.rint(mean * 1e9) + 0.0;
  }
}
