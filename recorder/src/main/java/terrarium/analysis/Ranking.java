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

  /** By how seldom they had no score or a failed match, and then by mean. */
  List<PlayerStats> bestFirst(List<PlayerStats> allStats) {
    return allStats.stream()
        .sorted(
            Comparator.<PlayerStats>comparingDouble(
                    stats ->
                        stats.games() == 0
                            ? 2
                            : (stats.unscored() + stats.failed())
                                / (double) (stats.games() + stats.failed()))
                .thenComparingDouble(
                    stats -> awardsPoints() ? -stats.measure.mean() : -merit(stats.measure.mean()))
                .thenComparing(PlayerStats::name))
        .toList();
  }
}
