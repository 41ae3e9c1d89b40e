package terrarium.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.replay.Outcome;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;

/** A plan's results, read one at a time and added up for each player. */
final class ResultTotals {
  /** In the order of the plan's players. */
  final List<PlayerStats> overall;

  final List<List<PlayerStats>> bySetting;
  final Map<String, Estimate> contributions = new HashMap<>();
  final List<StoredMatch.Unusable> unusable = new ArrayList<>();
  long matches;
  long failed;

  private final Plan plan;
  private final Ranking ranking;

  ResultTotals(Plan plan, Function<PlannedMatch, StoredMatch> results) {
    this.plan = plan;
    ranking = new Ranking(plan);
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
          ranking.awardsPoints()
              ? 1
                  + Integer.signum(
                      Double.compare(
                          ranking.merit(score),
                          ranking.merit(
                              meanScore(seatsWhere(outcome, seat -> seats.get(seat) != player)))))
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
}
