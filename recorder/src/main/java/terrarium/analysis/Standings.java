package terrarium.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.game.Lineup;
import terrarium.replay.Outcome;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentFolder;

/** How the players of a tournament's plan have done, read from its replays one at a time. */
public final class Standings {
  private static final double SIGNIFICANCE = 0.05;

  /**
   * How much higher one player's mean is than another's. Significance allows for there being many
   * pairs.
   */
  public record Pair(
      String first, String second, Estimate difference, double pValue, boolean significant) {}

  private final Plan plan;
  private final List<PlayerStats> overall;
  private final List<List<PlayerStats>> bySetting;
  private final Map<String, Estimate> contributions = new HashMap<>();
  private final List<StoredMatch.Unusable> unusable = new ArrayList<>();
  private final long superseded;
  private long matches;
  private long failed;

  public static Standings of(TournamentFolder results) {
    Plan plan = results.plan();
    return new Standings(
        plan, planned -> results.find(plan, planned), results.countSuperseded(plan));
  }

  Standings(Plan plan, Function<PlannedMatch, StoredMatch> results, long superseded) {
    this.plan = plan;
    this.superseded = superseded;
    overall = newStats();
    bySetting = Stream.generate(this::newStats).limit(plan.settings().size()).toList();
    Contributions teams = new Contributions(plan.players().size());

    for (Iterator<PlannedMatch> matches = plan.matches().iterator(); matches.hasNext(); ) {
      PlannedMatch planned = matches.next();
      StoredMatch stored = results.apply(planned);
      if (stored instanceof StoredMatch.Played played && played.outcome().violation() == null) {
        add(planned, played.outcome(), teams);
      } else if (stored instanceof StoredMatch.Unusable file) {
        unusable.add(file);
      } else if (!(stored instanceof StoredMatch.Missing)) {
        failed++;
        for (int player : Set.copyOf(planned.players())) {
          overall.get(player).addFailure();
          bySetting.get(planned.setting()).get(player).addFailure();
        }
      }
    }

    if (plan.cooperative()) {
      List<Estimate> estimates = teams.estimates();
      IntStream.range(0, overall.size())
          .forEach(player -> contributions.put(overall.get(player).name(), estimates.get(player)));
    }
  }

  private List<PlayerStats> newStats() {
    return plan.players().stream()
        .map(player -> new PlayerStats(player.name(), plan.seeds().size()))
        .toList();
  }

  private void add(PlannedMatch planned, Outcome outcome, Contributions teams) {
    matches++;
    List<Integer> seats =
        IntStream.range(0, outcome.seats().size())
            .mapToObj(seat -> planned.players().get(seat % planned.players().size()))
            .toList();
    for (int player : new TreeSet<>(seats)) {
      List<Outcome.SeatOutcome> own = seatsWhere(outcome, seat -> seats.get(seat) == player);
      double score = meanScore(own);
      int points =
          awardsPoints()
              ? 1
                  + Integer.signum(
                      Double.compare(
                          merit(score),
                          merit(meanScore(seatsWhere(outcome, seat -> seats.get(seat) != player)))))
              : -1;
      for (PlayerStats stats :
          List.of(overall.get(player), bySetting.get(planned.setting()).get(player))) {
        stats.add(
            planned.seed(),
            outcome,
            score,
            points,
            own.stream().mapToInt(Outcome.SeatOutcome::faults).sum());
      }
    }
    if (plan.cooperative() && !Double.isNaN(meanScore(outcome.seats()))) {
      teams.add(planned, seats, meanScore(outcome.seats()));
    }
  }

  private static List<Outcome.SeatOutcome> seatsWhere(Outcome outcome, IntPredicate test) {
    return IntStream.range(0, outcome.seats().size())
        .filter(test)
        .mapToObj(outcome.seats()::get)
        .toList();
  }

  private static double meanScore(List<Outcome.SeatOutcome> seats) {
    return seats.stream()
        .map(Outcome.SeatOutcome::score)
        .filter(Objects::nonNull)
        .mapToInt(Integer::intValue)
        .average()
        .orElse(Double.NaN);
  }

  /** A number of which more is better. No score is worst. */
  private double merit(double score) {
    return Double.isNaN(score) ? Double.NEGATIVE_INFINITY : plan.higherIsBetter() ? score : -score;
  }

  public Plan plan() {
    return plan;
  }

  /** Whether players are ranked by 2 points for a win and 1 for a draw, and not by their scores. */
  public boolean awardsPoints() {
    return plan.lineup() == Lineup.ROUND_ROBIN && !plan.cooperative();
  }

  /** The plan's matches that were counted. */
  public long matches() {
    return matches;
  }

  /** Those that were lost, or broke an invariant. */
  public long failed() {
    return failed;
  }

  public long missing() {
    return plan.size() - matches - failed;
  }

  /** The files that stand in the place of some of the missing matches. */
  public List<StoredMatch.Unusable> unusable() {
    return unusable;
  }

  /** Replays in the folder that the plan no longer wants. */
  public long superseded() {
    return superseded;
  }

  /** Best first: by how seldom they had no score or a failed match, and then by mean. */
  public List<PlayerStats> players() {
    return ranked(overall);
  }

  public List<PlayerStats> playersIn(int setting) {
    return ranked(bySetting.get(setting));
  }

  /** Empty unless the game is co-operative. */
  public Optional<Estimate> contributionOf(PlayerStats player) {
    return Optional.ofNullable(contributions.get(player.name()));
  }

  private List<PlayerStats> ranked(List<PlayerStats> allStats) {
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

  /**
   * Over the settings and seeds in which both have a result, so that neither gains by missing the
   * hard ones.
   */
  private Estimate difference(int one, int other) {
    SeedSample differences = new SeedSample(plan.seeds().size());
    bySetting.forEach(
        allStats ->
            differences.addDifferences(allStats.get(one).measure, allStats.get(other).measure));
    return differences.estimate();
  }

  /** Every two players, the better first, judged by Holm's method. */
  public List<Pair> pairs() {
    List<PlayerStats> ranked = players();
    List<Pair> pairs = new ArrayList<>();
    for (int first = 0; first < ranked.size(); first++) {
      for (PlayerStats second : ranked.subList(first + 1, ranked.size())) {
        Estimate difference =
            difference(overall.indexOf(ranked.get(first)), overall.indexOf(second));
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
