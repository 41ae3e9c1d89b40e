package terrarium.analysis;

import static terrarium.analysis.PlayerStats.POINTS_FOR_A_WIN;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import terrarium.tournament.plan.Plan;

/** Which players are really apart, by Holm's method. */
final class PairTests {
  private static final double SIGNIFICANCE = 0.05;

  /** With fewer seeds or line-ups than these, a difference is too coarse for Student's t. */
  private static final int SEEDS_FOR_T = Observations.ENOUGH;

  static final int LINEUPS_FOR_T = 5;

  private final Plan plan;
  private final ResultTotals totals;
  private final LineupBalance balance;

  PairTests(Plan plan, ResultTotals totals, LineupBalance balance) {
    this.plan = plan;
    this.totals = totals;
    this.balance = balance;
  }

  /** Every two of some players, in their order. */
  List<PairDifference> pairs(List<PlayerStats> ranked) {
    int[] order = ranked.stream().mapToInt(totals.overall::indexOf).toArray();
    boolean[] manyLineups = manyLineups();
    List<PairDifference> pairs = new ArrayList<>();
    for (int first = 0; first < order.length; first++) {
      for (int second = first + 1; second < order.length; second++) {
        int one = order[first];
        int other = order[second];
        pairs.add(compare(one, other, manyLineups[one] && manyLineups[other]));
      }
    }
    return judged(pairs, countTests());
  }

  /** Marks the significant ones by Holm's method, given how many of them are tested. */
  static List<PairDifference> judged(List<PairDifference> pairs, long tests) {
    double[] chances =
        pairs.stream().mapToDouble(PairDifference::pValue).sorted().limit(tests).toArray();
    double threshold =
        IntStream.range(0, chances.length)
            .takeWhile(rank -> chances[rank] <= SIGNIFICANCE / (tests - rank))
            .mapToDouble(rank -> chances[rank])
            .max()
            .orElse(-1);
    return pairs.stream().map(pair -> pair.judgedAt(threshold)).toList();
  }

  /** The fewest seeds with which any pair could be significant; 0 if no pair is tested. */
  int seedsNeeded() {
    long tests = countTests();
    if (tests == 0) {
      return 0;
    }
    boolean[] manyLineups = manyLineups();
    return seedsNeeded(
        tests,
        IntStream.range(0, manyLineups.length).filter(player -> manyLineups[player]).count() > 1);
  }

  static int seedsNeeded(long tests, boolean manyLineups) {
    if (manyLineups) {
      return SEEDS_FOR_T;
    }
    int seeds = 1;
    while (chanceOfOneSign(seeds) > SIGNIFICANCE / tests) {
      seeds++;
    }
    return seeds;
  }

  private long countTests() {
    int players = plan.players().size();
    return IntStream.range(0, players)
        .mapToLong(one -> IntStream.range(0, one).filter(other -> isTested(one, other)).count())
        .sum();
  }

  private boolean isTested(int one, int other) {
    return balance.treatsAlike(one, other)
        && totals.overall.get(one).measure.count() > 0
        && totals.overall.get(other).measure.count() > 0;
  }

  /** For each player. A line-up has the same seats in every setting, so settings add none. */
  boolean[] manyLineups() {
    boolean[] many = new boolean[plan.players().size()];
    for (List<PlayerStats> setting : totals.bySetting) {
      for (int player = 0; player < many.length; player++) {
        many[player] |=
            setting.get(player).measure.valuesPerSeed(totals.finishedSeeds) >= LINEUPS_FOR_T;
      }
    }
    return many;
  }

  /**
   * Over the settings and seeds in which both have a result, so that neither gains by missing the
   * hard ones.
   */
  private PairDifference compare(int one, int other, boolean manyLineups) {
    SeedSample differences = new SeedSample(plan.seeds().size());
    totals.bySetting.forEach(
        setting ->
            differences.addDifferences(setting.get(one).measure, setting.get(other).measure));
    Observations sample =
        isTested(one, other) ? differences.on(totals.finishedSeeds) : new Observations();
    return new PairDifference(
        plan.players().get(one).name(),
        plan.players().get(other).name(),
        estimate(sample).around(differences.mean()),
        pValue(sample, manyLineups),
        false);
  }

  Estimate estimate(Observations sample) {
    return new Ranking(plan).awardsPoints()
        ? sample.estimateWithin(-POINTS_FOR_A_WIN, POINTS_FOR_A_WIN)
        : sample.estimate();
  }

  static double pValue(Observations sample, boolean manyLineups) {
    // However steady a lead is, it may be the luck of the seats: a coin toss on each seed.
    double byCoinToss = chanceOfOneSign(sample.nonZero());
    if (!sample.vary()) {
      return byCoinToss;
    }
    return manyLineups && sample.nonZero() >= SEEDS_FOR_T
        ? sample.pValue()
        : Math.max(sample.pValue(), byCoinToss);
  }

  /** That one of two equal players leads on all of some seeds. */
  static double chanceOfOneSign(int seeds) {
    return Math.min(1, Math.pow(2, 1 - seeds));
  }
}
