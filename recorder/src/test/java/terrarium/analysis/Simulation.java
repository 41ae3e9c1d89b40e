package terrarium.analysis;

import static terrarium.analysis.MadeUpPlan.indexOf;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Lineup;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;

/** Many tournaments of made-up scores, and how often their standings are right. */
final class Simulation {
  private static final int SEEDS_FOR_THE_TRUTH = 4000;

  private final MadeUpPlan shape;
  private final MadeUpScores game;
  private final List<Result> results;

  private record Result(
      List<PairDifference> pairs,
      Map<Integer, Estimate> means,
      Map<Integer, Estimate> contributions) {}

  Simulation(
      MadeUpPlan shape,
      MadeUpScores game,
      int seeds,
      Predicate<PlannedMatch> missing,
      int tournaments) {
    this.shape = shape;
    this.game = game;
    results =
        IntStream.rangeClosed(1, tournaments)
            .parallel()
            .mapToObj(number -> play(shape.plan(number, seeds), missing))
            .toList();
  }

  private Result play(Plan plan, Predicate<PlannedMatch> missing) {
    Standings standings =
        MadeUpPlan.standings(
            plan,
            match ->
                missing.test(match)
                    ? new StoredMatch.Missing()
                    : MadeUpPlan.played(game.of(plan.seeds().get(match.seed()), match.players())),
            0);
    Result result = new Result(standings.pairs(), new TreeMap<>(), new TreeMap<>());
    for (PlayerStats stats : standings.players()) {
      int player = indexOf(stats.name());
      result.means().put(player, stats.estimate());
      standings.contributionOf(stats).ifPresent(found -> result.contributions().put(player, found));
    }
    return result;
  }

  /** The share of tournaments in which any of some pairs is significant, better player first. */
  double shareSignificant(BiPredicate<Integer, Integer> pairs) {
    Predicate<PairDifference> found =
        pair -> pair.significant() && pairs.test(indexOf(pair.first()), indexOf(pair.second()));
    return results.stream().filter(result -> result.pairs().stream().anyMatch(found)).count()
        / (double) results.size();
  }

  /**
   * For each of "means", "differences" and "contributions" that had any intervals, the share of
   * them that held the truth.
   */
  Map<String, Double> coverage() {
    double[] means = trueMeans();
    Map<String, DoubleSummaryStatistics> held = new TreeMap<>();
    for (Result result : results) {
      result.means().forEach((player, mean) -> count(held, "means", mean, means[player]));
      result
          .contributions()
          .forEach(
              (player, found) ->
                  count(held, "contributions", found, trueContribution(means, player)));
      for (PairDifference pair : result.pairs()) {
        double truth = means[indexOf(pair.first())] - means[indexOf(pair.second())];
        count(held, "differences", pair.difference(), truth);
      }
    }
    Map<String, Double> shares = new TreeMap<>();
    held.forEach((what, counts) -> shares.put(what, counts.getAverage()));
    return shares;
  }

  private static void count(
      Map<String, DoubleSummaryStatistics> held, String what, Estimate estimate, double truth) {
    if (estimate.hasInterval()) {
      held.computeIfAbsent(what, unseen -> new DoubleSummaryStatistics())
          .accept(estimate.low() <= truth && truth <= estimate.high() ? 1 : 0);
    }
  }

  /** Over every line-up on very many seeds, worked out without the code under test. */
  private double[] trueMeans() {
    boolean points = shape.kind() == Lineup.ROUND_ROBIN && !shape.cooperative();
    Plan plan = shape.sampled(0, Plan.VERSION).plan(0, SEEDS_FOR_THE_TRUTH);
    List<DoubleSummaryStatistics> totals =
        Stream.generate(DoubleSummaryStatistics::new).limit(shape.players()).toList();
    plan.matches()
        .forEach(
            match -> {
              int[] scores = game.of(plan.seeds().get(match.seed()), match.players());
              for (int seat = 0; seat < scores.length; seat++) {
                totals
                    .get(match.players().get(seat))
                    .accept(
                        points
                            ? 1 + Integer.signum(scores[seat] - scores[1 - seat])
                            : scores[seat]);
              }
            });
    return totals.stream().mapToDouble(DoubleSummaryStatistics::getAverage).toArray();
  }

  /** Where every line-up is played, least squares comes to this multiple of a lead in the means. */
  private double trueContribution(double[] means, int player) {
    double lead =
        means[player]
            - IntStream.range(0, means.length)
                .filter(other -> !shape.with().contains(other))
                .mapToDouble(other -> means[other])
                .average()
                .orElseThrow();
    return shape.kind() == Lineup.SELF_PLAY
        ? lead / shape.size()
        : lead * (shape.players() - shape.with().size() - 1) / (shape.players() - shape.size());
  }
}
