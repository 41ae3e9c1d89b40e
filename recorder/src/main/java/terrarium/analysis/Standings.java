package terrarium.analysis;

import java.util.List;
import java.util.Optional;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentResults;

/** How the players of a tournament's plan have done. */
public final class Standings {
  private final Plan plan;
  private final Ranking ranking;
  private final LineupBalance balance;
  private final ResultTotals totals;

  public Standings(TournamentResults results) {
    plan = results.plan();
    ranking = new Ranking(plan);
    balance = new LineupBalance(plan);
    totals = new ResultTotals(results, balance);
  }

  public Plan plan() {
    return plan;
  }

  /** Whether players are ranked by 2 points for a win and 1 for a draw, and not by their scores. */
  public boolean awardsPoints() {
    return ranking.awardsPoints();
  }

  /** The plan's matches that were counted. */
  public long matches() {
    return totals.matches;
  }

  /** Those that were lost, or broke an invariant. */
  public long failed() {
    return totals.failed;
  }

  public long missing() {
    return plan.size() - matches() - failed();
  }

  /** The files that stand in the place of some of the missing matches. */
  public List<StoredMatch.Unusable> unusable() {
    return totals.unusable;
  }

  /** Replays in the folder that the plan no longer wants. */
  public long superseded() {
    return totals.superseded;
  }

  /** Best first: by how seldom they had no score or a failed match, and then by mean. */
  public List<PlayerStats> players() {
    return ranking.bestFirst(totals.overall);
  }

  public List<PlayerStats> playersIn(int setting) {
    return ranking.bestFirst(totals.bySetting.get(setting));
  }

  /** Empty unless the game is co-operative. */
  public Optional<Estimate> contributionOf(PlayerStats player) {
    return plan.cooperative()
        ? Optional.of(totals.contributions.get(indexOf(player)))
        : Optional.empty();
  }

  /** Whether the line-ups of a co-operative game cannot tell this contribution from others. */
  public boolean isInseparable(PlayerStats player) {
    return plan.cooperative() && totals.isInseparable(indexOf(player));
  }

  private int indexOf(PlayerStats player) {
    return totals.overall.stream().map(PlayerStats::name).toList().indexOf(player.name());
  }

  /** What these results cannot show, and why, in a line each. */
  public List<String> cautions() {
    return Cautions.of(plan, totals, balance);
  }

  /** Every two players, the better first. */
  public List<PairDifference> pairs() {
    return pairTests().pairs(players());
  }

  PairTests pairTests() {
    return new PairTests(plan, totals, balance);
  }

  ResultTotals totals() {
    return totals;
  }

  LineupBalance balance() {
    return balance;
  }
}
