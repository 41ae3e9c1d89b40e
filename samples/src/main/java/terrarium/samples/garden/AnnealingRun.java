package terrarium.samples.garden;

import terrarium.game.Rng;
import terrarium.games.garden.GardenView;
import terrarium.games.garden.Plot;

/** One plot being annealed, from the best of some regular beds. */
final class AnnealingRun {
  private static final int STAGES = 4;
  private static final int JIGGLES = 6;

  /**
   * First temperatures, as shares of what an average plant adds. A good lattice melts at the hot
   * ones, and a poor bed needs them.
   */
  private static final double[] HEATS = {0.1, 0.25, 0.05, 0.4};

  private static final double COLD = 0.015;

  private static final double TOO_HOPEFUL = 1.2;

  /** Keeping to the qualifiers comes before any rating. */
  record Rated(Plot plot, int shortfall, double rating) implements Comparable<Rated> {
    @Override
    public int compareTo(Rated other) {
      return shortfall == other.shortfall
          ? Double.compare(rating, other.rating)
          : Integer.compare(other.shortfall, shortfall);
    }

    Rated orBetter(Rated other) {
      return other.compareTo(this) > 0 ? other : this;
    }
  }

  private final GardenView view;
  private final PlotEvaluator evaluator;
  private final Rng random;
  private final PlotEdits edits;
  private final double heat;

  private Rated current;
  private Rated best;

  /** Tries beds until the evaluator has done this much work. */
  AnnealingRun(GardenView view, PlotEvaluator evaluator, Rng random, int number, double untilWork) {
    this.view = view;
    this.evaluator = evaluator;
    this.random = random;
    edits = new PlotEdits(view.varieties(), random);
    heat = HEATS[number % HEATS.length];

    StartingPlots beds = new StartingPlots(view, random, edits);
    current = new Rated(new Plot(view.varieties()), Integer.MAX_VALUE, 0);
    do {
      Plot bed = beds.next();
      evaluator.charge(3000L + 1000L * bed.count() + 1000L * view.varieties().size());
      current = current.orBetter(forecast(bed));
    } while (evaluator.work() < untilWork);
    best = new Rated(current.plot(), Integer.MAX_VALUE, 0);
    prove(current);
  }

  Rated best() {
    return best;
  }

  /**
   * Cools through one part of the whole schedule, which runs from 0 to 1, until the evaluator has
   * done this much work.
   */
  void anneal(double from, double to, double untilWork) {
    for (int stage = 0; stage < STAGES && evaluator.work() < untilWork; stage++) {
      double temperature = heat * StrictMath.pow(COLD / heat, from + (to - from) * stage / STAGES);
      double stageEnd = evaluator.work() + (untilWork - evaluator.work()) / (STAGES - stage);
      current = forecast(current.plot());
      Rated peak = current;
      while (evaluator.work() < stageEnd) {
        step(temperature);
        peak = peak.orBetter(current);
      }
      prove(peak);
    }
  }

  private void prove(Rated peak) {
    Rated proven = new Rated(peak.plot(), peak.shortfall(), evaluator.rate(peak.plot()));
    best = best.orBetter(proven);
    if (peak.rating() > TOO_HOPEFUL * proven.rating()) {
      evaluator.lookFarther();
      current = best;
    }
  }

  private void step(double temperature) {
    Plot plot = current.plot().copy();
    for (int i = 0; i < JIGGLES && plot.count() > 0; i++) {
      edits.jiggle(plot);
    }
    current = new Rated(plot.copy(), current.shortfall(), current.rating());
    evaluator.charge(200 + 30L * plot.count() + view.varieties().size() / 4);
    if (edits.change(plot) && view.shortfall(plot) <= current.shortfall()) {
      Rated changed = forecast(plot);
      double allowance =
          -StrictMath.log(1 - random.nextDouble())
              * temperature
              * current.rating()
              / Math.max(1, plot.count());
      current =
          changed.shortfall() < current.shortfall()
                  || changed.rating() > current.rating() - allowance
              ? changed
              : current;
    }
  }

  private Rated forecast(Plot plot) {
    return new Rated(plot, view.shortfall(plot), evaluator.forecast(plot));
  }
}
