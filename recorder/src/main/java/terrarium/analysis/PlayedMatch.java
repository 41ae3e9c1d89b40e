package terrarium.analysis;

import java.util.List;
import java.util.function.IntPredicate;
import terrarium.replay.Outcome;
import terrarium.tournament.plan.Plan.PlannedMatch;

/**
 * A match that counts towards the standings.
 *
 * @param number its place in the plan, from 0
 */
public record PlayedMatch(int number, PlannedMatch planned, Outcome outcome) {
  /** The player in each seat, as an index into the plan's players. */
  public List<Integer> seats() {
    return planned.playersIn(outcome.seats().size());
  }

  public int playerIn(int seat) {
    return planned.players().get(seat % planned.players().size());
  }

  /** Each player once, in the plan's order. */
  public List<Integer> players() {
    return planned.players().stream().distinct().sorted().toList();
  }

  /** The mean over a player's seats; NaN if it has no score. */
  public double scoreOf(int player) {
    return meanScore(seat -> playerIn(seat) == player);
  }

  double teamScore() {
    return meanScore(seat -> true);
  }

  private double meanScore(IntPredicate seats) {
    return ResultTotals.meanScore(outcome, seats);
  }
}
