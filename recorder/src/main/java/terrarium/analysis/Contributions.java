package terrarium.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import terrarium.tournament.plan.Plan;

/**
 * What each player adds to a team's score, for each seat that it has, over an average player. It is
 * a least-squares fit within each setting and seed, so neither luck nor team-mates get the credit.
 */
final class Contributions {
  private record Team(List<Integer> seats, double score) {}

  /** One seed's part of the normal equations. */
  private record Equations(RealMatrix left, RealVector right) {}

  private final int players;
  private final Map<Integer, Equations> bySeed = new TreeMap<>();
  private final List<Team> group = new ArrayList<>();
  private int seed;
  private int setting;

  Contributions(int players) {
    this.players = players;
  }

  /** Matches must come in the plan's order, in which those of a setting and seed are together. */
  void add(Plan.PlannedMatch planned, List<Integer> seats, double score) {
    if (planned.seed() != seed || planned.setting() != setting) {
      closeGroup();
    }
    seed = planned.seed();
    setting = planned.setting();
    group.add(new Team(seats, score));
  }

  private void closeGroup() {
    if (group.size() > 1) {
      Equations sums =
          bySeed.computeIfAbsent(
              seed,
              unseen ->
                  new Equations(
                      new Array2DRowRealMatrix(players, players), new ArrayRealVector(players)));
      double meanScore = group.stream().mapToDouble(Team::score).average().orElseThrow();
      RealVector seatCounts = new ArrayRealVector(players);
      for (Team team : group) {
        for (int player : team.seats()) {
          seatCounts.addToEntry(player, 1);
          sums.right().addToEntry(player, team.score() - meanScore);
          team.seats().forEach(mate -> sums.left().addToEntry(player, mate, 1));
        }
      }
      bySeed.put(
          seed,
          new Equations(
              sums.left().subtract(seatCounts.outerProduct(seatCounts.mapDivide(group.size()))),
              sums.right()));
    }
    group.clear();
  }

  /** One for each player; with no mean for one that is in every line-up, or in none. */
  List<Estimate> estimates() {
    closeGroup();
    RealMatrix left =
        bySeed.values().stream()
            .map(Equations::left)
            .reduce(new Array2DRowRealMatrix(players, players), RealMatrix::add);
    RealVector right =
        bySeed.values().stream()
            .map(Equations::right)
            .reduce(new ArrayRealVector(players), RealVector::add);
    // Only differences can be known. The slight ridge picks the answer that adds up to 0.
    RealMatrix ridge =
        org.apache.commons.math3.linear.MatrixUtils.createRealIdentityMatrix(players)
            .scalarMultiply(1e-9 * (1 + left.getTrace()));
    DecompositionSolver solver = new SingularValueDecomposition(left.add(ridge)).getSolver();
    RealVector effects = solver.solve(right);
    List<RealVector> pulls =
        bySeed.values().stream()
            .map(part -> solver.solve(part.right().subtract(part.left().operate(effects))))
            .toList();
    return IntStream.range(0, players)
        .mapToObj(
            player ->
                left.getEntry(player, player) < 1e-6
                    ? new Estimate(Double.NaN, Double.NaN, 0)
                    : Estimate.of(
                        effects.getEntry(player),
                        pulls.stream().mapToDouble(pull -> pull.getEntry(player)).toArray(),
                        pulls.size()))
        .toList();
  }
}
