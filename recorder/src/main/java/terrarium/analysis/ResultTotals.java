package terrarium.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terrarium.replay.Outcome;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentResults;
import terrarium.world.FaultCause;

/** A plan's results, read one at a time and added up for each player. */
final class ResultTotals {
  /** In the order of the plan's players. */
  final List<PlayerStats> overall;

  final List<List<PlayerStats>> bySetting;

  /** Empty unless the game is co-operative. */
  final List<Estimate> contributions;

  /**
   * Those with no match missing. Part of a seed may give some players better company than others.
   */
  final BitSet finishedSeeds = new BitSet();

  final List<StoredMatch.Unusable> unusable = new ArrayList<>();
  long matches;
  long failed;
  final long superseded;

  private final Plan plan;
  private final Ranking ranking;
  private final Contributions teams;
  private int seed;

  ResultTotals(TournamentResults results, LineupBalance balance) {
    plan = results.plan();
    ranking = new Ranking(plan);
    overall = newStats();
    bySetting = Stream.generate(this::newStats).limit(plan.settings().size()).toList();
    teams = new Contributions(plan.players().size());
    finishedSeeds.set(0, plan.seeds().size());

    superseded = results.forEach(match -> add(match.planned(), match.stored()));
    teams.endSeed(finishedSeeds.get(seed));
    ranking.rank(overall);
    bySetting.forEach(ranking::rank);

    List<Estimate> fitted = plan.cooperative() ? teams.estimates() : List.of();
    if (balance.isFixedSample()) {
      // No number of seeds shows how the players would do in the line-ups that it lacks.
      contributions = fitted.stream().map(each -> Estimate.withoutInterval(each.mean())).toList();
    } else {
      contributions = fitted;
      setIntervals(overall);
      bySetting.forEach(this::setIntervals);
    }
  }

  private void setIntervals(List<PlayerStats> players) {
    List<Observations> samples =
        players.stream().map(stats -> stats.measure.on(finishedSeeds)).toList();
    List<Estimate> intervals =
        ranking.awardsPoints()
            ? samples.stream()
                .map(sample -> sample.estimateWithin(0, PlayerStats.POINTS_FOR_A_WIN))
                .toList()
            : Observations.estimatesSharingLuck(samples);
    IntStream.range(0, players.size())
        .forEach(player -> players.get(player).setInterval(intervals.get(player)));
  }

  /** Whether a player of a co-operative game has scores, and no contribution all the same. */
  boolean isInseparable(int player) {
    return overall.get(player).measure.valuesPerSeed(finishedSeeds) > 0
        && Double.isNaN(contributions.get(player).mean());
  }

  private void add(PlannedMatch planned, StoredMatch stored) {
    if (planned.seed() != seed) {
      teams.endSeed(finishedSeeds.get(seed));
      seed = planned.seed();
    }
    if (stored instanceof StoredMatch.Played played && played.outcome().violation() == null) {
      addPlayed(planned, played.outcome());
    } else if (stored instanceof StoredMatch.Unusable file) {
      unusable.add(file);
      finishedSeeds.clear(planned.seed());
    } else if (stored instanceof StoredMatch.Missing) {
      finishedSeeds.clear(planned.seed());
    } else {
      failed++;
      for (int player : Set.copyOf(planned.players())) {
        overall.get(player).addFailure();
        bySetting.get(planned.setting()).get(player).addFailure();
      }
    }
  }

  private List<PlayerStats> newStats() {
    return plan.players().stream()
        .map(player -> new PlayerStats(player.name(), plan.seeds().size()))
        .toList();
  }

  private void addPlayed(PlannedMatch planned, Outcome outcome) {
    matches++;
    List<Integer> seats = planned.playersIn(outcome.seats().size());
    for (int seat = 0; seat < seats.size(); seat++) {
      if (seats.indexOf(seats.get(seat)) == seat) {
        addPlayed(planned, outcome, seats, seats.get(seat));
      }
    }
    double teamScore = meanScore(outcome, seat -> true);
    if (plan.cooperative() && !Double.isNaN(teamScore)) {
      teams.add(planned.setting(), seats, teamScore);
    }
  }

  private void addPlayed(PlannedMatch planned, Outcome outcome, List<Integer> seats, int player) {
    double score = meanScore(outcome, seat -> seats.get(seat) == player);
    int points =
        ranking.awardsPoints()
            ? pointsFor(score, meanScore(outcome, seat -> seats.get(seat) != player))
            : -1;
    int faults = 0;
    boolean wasOut = true;
    for (int seat = 0; seat < seats.size(); seat++) {
      if (seats.get(seat) == player) {
        Outcome.SeatOutcome own = outcome.seats().get(seat);
        faults += own.faults();
        wasOut &= own.faults() > 0 && wasOutFromStart(own);
      }
    }
    for (List<PlayerStats> table : List.of(overall, bySetting.get(planned.setting()))) {
      table.get(player).add(planned.seed(), outcome, score, points, faults);
      if (wasOut) {
        table.get(player).addOutFromStart();
      }
    }
  }

  private static boolean wasOutFromStart(Outcome.SeatOutcome seat) {
    return Stream.of(seat.firstFault(), seat.lastFault())
        .anyMatch(
            fault ->
                fault != null
                    && FaultCause.isFatal(fault.cause())
                    // A game may first ask a seat, and so start its player, at a later tick.
                    && (fault.tick() <= 1
                        || FaultCause.FAILED_START.name().equalsIgnoreCase(fault.cause())));
  }

  private int pointsFor(double score, double rivalScore) {
    return 1 + Integer.signum(Double.compare(ranking.merit(score), ranking.merit(rivalScore)));
  }

  /** NaN if none of the seats has a score. */
  static double meanScore(Outcome outcome, IntPredicate seats) {
    long sum = 0;
    int count = 0;
    for (int seat = 0; seat < outcome.seats().size(); seat++) {
      Integer score = outcome.seats().get(seat).score();
      if (score != null && seats.test(seat)) {
        sum += score;
        count++;
      }
    }
    return count == 0 ? Double.NaN : (double) sum / count;
  }
}
