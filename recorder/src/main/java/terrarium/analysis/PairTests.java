package terrarium.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import terrarium.tournament.plan.Plan;

/** Which players are really apart. */
final class PairTests {
  private static final double SIGNIFICANCE = 0.05;

  private final Plan plan;
  private final ResultTotals totals;

  PairTests(Plan plan, ResultTotals totals) {
    this.plan = plan;
    this.totals = totals;
  }

  /**
   * Over the settings and seeds in which both have a result, so that neither gains by missing the
   * hard ones.
   */
  private Estimate difference(int one, int other) {
    SeedSample differences = new SeedSample(plan.seeds().size());
    totals.bySetting.forEach(
        allStats ->
            differences.addDifferences(allStats.get(one).measure, allStats.get(other).measure));
    return differences.estimate();
  }

  /** Every two players, the better first, judged by Holm's method. */
  List<Pair> pairs(List<PlayerStats> ranked) {
    List<Pair> pairs = new ArrayList<>();
    for (int first = 0; first < ranked.size(); first++) {
      for (PlayerStats second : ranked.subList(first + 1, ranked.size())) {
        Estimate difference =
            difference(totals.overall.indexOf(ranked.get(first)), totals.overall.indexOf(second));
        pairs.add(
            new Pair(
                ranked.get(first).name(), second.name(), difference, difference.pValue(), false));
      }
    }
    double[] chances = pairs.stream().mapToDouble(Pair::pValue).sorted().toArray();
    int passed =
        (int)
            IntStream.range(0, chances.length)
                .takeWhile(rank -> chances[rank] <= SIGNIFICANCE / (chances.length - rank))
                .count();
    return pairs.stream()
        .map(
            pair ->
                new Pair(
                    pair.first(),
                    pair.second(),
                    pair.difference(),
                    pair.pValue(),
                    passed > 0 && pair.pValue() <= chances[passed - 1]))
        .toList();
  }
}
