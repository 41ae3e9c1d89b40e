package terrarium.analysis;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** The normal equations of a least-squares fit of teams' scores to who had the seats. */
record TeamEquations(RealMatrix left, RealVector right) {
  private static final double RIDGE = 1e-9;
  private static final double ROUNDING = 1e-6;

  /** The player in each seat of a match, and what they scored together. */
  record Team(List<Integer> seats, double score) {}

  /** Of teams that had the same luck, which are only measured against each other. */
  static TeamEquations of(int players, List<Team> teams) {
    double[][] together = new double[players][players];
    RealVector right = new ArrayRealVector(players);
    RealVector seats = new ArrayRealVector(players);
    double meanScore = teams.stream().mapToDouble(Team::score).average().orElse(0);
    for (Team team : teams) {
      for (int player : team.seats()) {
        seats.addToEntry(player, 1);
        right.addToEntry(player, team.score() - meanScore);
        for (int mate : team.seats()) {
          together[player][mate]++;
        }
      }
    }
    RealMatrix expected = seats.outerProduct(seats).scalarMultiply(1.0 / Math.max(1, teams.size()));
    return new TeamEquations(new Array2DRowRealMatrix(together, false).subtract(expected), right);
  }

  TeamEquations plus(TeamEquations other) {
    return new TeamEquations(left.add(other.left), right.add(other.right));
  }

  TeamEquations minus(TeamEquations other) {
    return new TeamEquations(left.subtract(other.left), right.subtract(other.right));
  }

  /** The players that had more seats in some teams than in others. */
  int[] varied() {
    return IntStream.range(0, right.getDimension())
        .filter(player -> left.getEntry(player, player) > ROUNDING)
        .toArray();
  }

  /**
   * What each player adds over the average of some. It is NaN for a player that is not among them,
   * or for which more than one answer fits equally well.
   */
  double[] solve(int[] among) {
    int players = right.getDimension();
    // Only differences can be known, so the equations are singular until a slight ridge is added.
    double ridge = RIDGE * (1 + left.getTrace());
    RealMatrix inverse =
        new CholeskyDecomposition(
                left.add(MatrixUtils.createRealIdentityMatrix(players).scalarMultiply(ridge)),
                ROUNDING,
                0)
            .getSolver()
            .getInverse();
    RealVector rough = inverse.operate(right);
    RealVector effects = rough.add(inverse.operate(right.subtract(left.operate(rough))));

    double[] answers = new ArrayRealVector(players, Double.NaN).toArray();
    for (int player : among) {
      RealVector contrast = new ArrayRealVector(players);
      IntStream.of(among).forEach(other -> contrast.setEntry(other, -1.0 / among.length));
      contrast.addToEntry(player, 1);
      // This keeps only the part of the contrast that the ridge decides, and the teams do not.
      RealVector undecided = inverse.operate(inverse.operate(contrast)).mapMultiply(ridge * ridge);
      if (among.length > 1 && undecided.getNorm() < ROUNDING) {
        answers[player] = contrast.dotProduct(effects);
      }
    }
    return answers;
  }
}
