package terrarium.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.MersenneTwister;
import terrarium.game.Rng;

/**
 * CMA-ES in the unit cube, a generation at a time. The library asks for one value after another, so
 * to have a whole generation played at once, it is run again from its seed with the values known so
 * far, until it has asked for the next generation's points.
 */
final class Optimiser {
  private static final double FIRST_SPREAD = 0.25;

  private final int dimensions;
  private final List<Double> values = new ArrayList<>();
  private List<double[]> centres = List.of();

  Optimiser(int dimensions) {
    this.dimensions = dimensions;
    // The library asks for its starting point too, and only compares later points with it.
    values.add(0.0);
  }

  /** Twice the usual number, which steadies a noisy search. */
  int generationSize() {
    return 2 * (4 + (int) (3 * Math.log(dimensions)));
  }

  /** The points to try next. There are none once the search has nowhere left to go. */
  List<double[]> ask() {
    List<double[]> asked = new ArrayList<>();
    int limit = values.size() + generationSize();
    CMAESOptimizer search =
        new CMAESOptimizer(Integer.MAX_VALUE, 0, true, 0, 10, new MersenneTwister(1), true, null);
    try {
      search.optimize(
          new MaxEval(limit),
          new ObjectiveFunction(
              point -> {
                asked.add(point.clone());
                return asked.size() <= values.size()
                    ? values.get(asked.size() - 1)
                    : stop(asked.size() == limit);
              }),
          GoalType.MAXIMIZE,
          new InitialGuess(filledWith(0.5)),
          new SimpleBounds(filledWith(0), filledWith(1)),
          new CMAESOptimizer.Sigma(filledWith(FIRST_SPREAD)),
          new CMAESOptimizer.PopulationSize(generationSize()));
    } catch (GenerationAsked expected) {
      // The values of these points are what the caller is to find.
    }
    centres = search.getStatisticsMeanHistory().stream().map(mean -> mean.getRow(0)).toList();
    return asked.size() == limit ? asked.subList(values.size(), limit) : List.of();
  }

  private static double stop(boolean isLast) {
    if (isLast) {
      throw new GenerationAsked();
    }
    return 0;
  }

  private static final class GenerationAsked extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Takes the values of the points that were last asked for. Higher is better. */
  void tell(List<Double> generation) {
    // Only their order counts. A trace of the index keeps a generation of ties from ending the
    // search.
    for (double value : generation) {
      values.add(value + 1e-9 * new Rng(values.size()).nextDouble());
    }
  }

  /** The mean of the last third of the generations' centres. The best point seen is mostly luck. */
  double[] best() {
    ask();
    List<double[]> late = centres.subList(centres.size() * 2 / 3, centres.size());
    return IntStream.range(0, dimensions)
        .mapToDouble(
            axis -> late.stream().mapToDouble(centre -> centre[axis]).average().orElse(0.5))
        .toArray();
  }

  private double[] filledWith(double value) {
    return DoubleStream.generate(() -> value).limit(dimensions).toArray();
  }
}
