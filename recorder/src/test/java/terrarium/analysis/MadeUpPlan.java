package terrarium.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.util.CombinatoricsUtils;
import terrarium.game.Lineup;
import terrarium.replay.Outcome;
import terrarium.tournament.plan.LineupSample;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.MatchResult;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentResults;

/**
 * The plan of a tournament of no real game, for players named p0, p1 and so on.
 *
 * @param sample how many line-ups a seed has; 0 for all
 * @param with the players that every line-up must have
 */
record MadeUpPlan(
    Lineup kind,
    boolean cooperative,
    int players,
    int size,
    int sample,
    int version,
    List<Integer> with) {

  static MadeUpPlan of(Lineup kind, int players, int size) {
    return new MadeUpPlan(kind, false, players, size, 0, Plan.VERSION, List.of());
  }

  MadeUpPlan asTeams() {
    return new MadeUpPlan(kind, true, players, size, sample, version, with);
  }

  MadeUpPlan sampled(int count, int planVersion) {
    return new MadeUpPlan(kind, cooperative, players, size, count, planVersion, with);
  }

  MadeUpPlan alwaysWith(Integer... required) {
    return new MadeUpPlan(kind, cooperative, players, size, sample, version, List.of(required));
  }

  /** No two numbers share a seed. */
  Plan plan(int number, int seeds) {
    if (sample > 0 && version > 1) {
      return plan(number, seeds, List.of(), Map.of(0, new LineupSample(size, sample, with)));
    }
    List<List<Integer>> lineups = allLineups();
    if (sample > 0) {
      Collections.shuffle(lineups, new Random(number));
      lineups = lineups.subList(0, sample);
    }
    return plan(number, seeds, lineups, Map.of());
  }

  Plan plan(
      int number, int seeds, List<List<Integer>> lineups, Map<Integer, LineupSample> samples) {
    return new Plan(
        version,
        "made-up",
        1,
        kind,
        cooperative,
        true,
        IntStream.range(0, players).mapToObj(i -> new Plan.Contestant("p" + i, "", "")).toList(),
        List.of(new Plan.Setting(Map.of(), Map.of(), 0)),
        List.of(lineups),
        LongStream.range(0, seeds).mapToObj(seed -> 100_000L * number + seed).toList(),
        samples,
        List.of(),
        false);
  }

  private List<List<Integer>> allLineups() {
    List<List<Integer>> all = new ArrayList<>();
    if (kind == Lineup.SOLO || kind == Lineup.SELF_PLAY) {
      IntStream.range(0, players).forEach(player -> all.add(Collections.nCopies(size, player)));
    } else {
      CombinatoricsUtils.combinationsIterator(players, size)
          .forEachRemaining(
              subset -> {
                all.add(IntStream.of(subset).boxed().toList());
                if (kind == Lineup.ROUND_ROBIN) {
                  all.add(List.of(subset[1], subset[0]));
                }
              });
    }
    all.removeIf(lineup -> !lineup.containsAll(with));
    return all;
  }

  static int indexOf(String name) {
    return Integer.parseInt(name.substring(1));
  }

  static StoredMatch played(int... scores) {
    List<Outcome.SeatOutcome> seats =
        IntStream.of(scores)
            .mapToObj(score -> new Outcome.SeatOutcome(score, 0, null, null, Map.of()))
            .toList();
    return new StoredMatch.Played(new Outcome(1, seats, null, false));
  }

  static Standings standings(
      Plan plan, Function<Plan.PlannedMatch, StoredMatch> results, long superseded) {
    return new Standings(
        new TournamentResults.Kept(
            plan,
            plan.matches().map(match -> new MatchResult(match, results.apply(match))).toList(),
            superseded));
  }
}
