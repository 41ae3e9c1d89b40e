package terrarium.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import terrarium.analysis.TeamEquations.Team;
import terrarium.tournament.plan.Plan;

/**
 * The score that a match's setting and line-up lead one to expect, by least squares. A team scores
 * its setting's level plus an amount for the player in each seat. A rival scores its setting's
 * level plus its own amount, plus another amount for each opponent. Each setting then scales the
 * amounts, because a lead that is 5,000 in a long game may be 50 in a short one.
 */
public final class Predictions {
  /** Many amounts fit equally well. All give the same predictions, and this picks one set. */
  private static final double RIDGE = 1e-9;

  /** Line-ups whose amounts vary by less than this differ only by the rounding of the fit. */
  private static final double LEAST_VARIANCE = 1e-9;

  private record Line(double level, double scale) {}

  private final int players;
  private final boolean cooperative;
  private final RealVector amounts;
  private final Map<Integer, Line> lines = new HashMap<>();

  public Predictions(Plan plan, List<PlayedMatch> matches) {
    players = plan.players().size();
    cooperative = plan.cooperative();
    Map<Integer, List<Team>> bySetting = new TreeMap<>();
    for (PlayedMatch match : matches) {
      resultsOf(match)
          .filter(result -> !Double.isNaN(result.score()))
          .forEach(
              bySetting.computeIfAbsent(match.planned().setting(), unseen -> new ArrayList<>())
                  ::add);
    }
    int unknowns = cooperative ? players : 2 * players;
    amounts =
        solve(
            bySetting.values().stream()
                .map(results -> TeamEquations.of(unknowns, results))
                .reduce(TeamEquations.of(unknowns, List.of()), TeamEquations::plus));
    bySetting.forEach((setting, results) -> lines.put(setting, fit(results)));
  }

  /** NaN if no match of that setting has a score. */
  public double of(PlayedMatch match, int player) {
    Line line = lines.get(match.planned().setting());
    return line == null ? Double.NaN : line.level() + line.scale() * sumOf(termsOf(match, player));
  }

  private Line fit(List<Team> results) {
    SimpleRegression regression = new SimpleRegression();
    results.forEach(result -> regression.addData(sumOf(result.seats()), result.score()));
    double scale =
        regression.getXSumSquares() > LEAST_VARIANCE * results.size() ? regression.getSlope() : 1;
    return new Line(
        results.stream()
            .mapToDouble(result -> result.score() - scale * sumOf(result.seats()))
            .average()
            .orElse(Double.NaN),
        scale);
  }

  private Stream<Team> resultsOf(PlayedMatch match) {
    return cooperative
        ? Stream.of(new Team(match.seats(), match.teamScore()))
        : match.players().stream()
            .map(player -> new Team(termsOf(match, player), match.scoreOf(player)));
  }

  /**
   * Indexes of amounts. Those of players as opponents come after those of players as themselves.
   */
  private List<Integer> termsOf(PlayedMatch match, int player) {
    return cooperative
        ? match.seats()
        : Stream.concat(
                Stream.of(player),
                match.seats().stream()
                    .filter(other -> other != player)
                    .map(other -> players + other))
            .toList();
  }

  private double sumOf(List<Integer> terms) {
    return terms.stream().mapToDouble(amounts::getEntry).sum();
  }

  private static RealVector solve(TeamEquations equations) {
    RealMatrix ridge =
        MatrixUtils.createRealIdentityMatrix(equations.right().getDimension())
            .scalarMultiply(RIDGE * (1 + equations.left().getTrace()));
    return new CholeskyDecomposition(equations.left().add(ridge), 1e-6, 0)
        .getSolver()
        .solve(equations.right());
  }
}
