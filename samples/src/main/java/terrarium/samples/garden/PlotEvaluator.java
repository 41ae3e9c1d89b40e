package terrarium.samples.garden;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import terrarium.games.garden.GardenView;
import terrarium.games.garden.Metric;
import terrarium.games.garden.Plot;
import terrarium.games.garden.Season;

/** Rates plots by growing them, and counts the work that this takes. A higher rating is better. */
final class PlotEvaluator {
  /** A forecast gives up on a plot that has stood still for this long. */
  private static final int PATIENCE_TURNS = 120;

  /** What a forecast takes the end of an endless game to be. */
  private static final int FAR_TURNS = 20_000;

  /** A long game is forecast from this many turns, until that proves too hopeful. */
  private static final int FIRST_HORIZON = 200;

  private final GardenView view;
  private long work;
  private int lookAhead;

  PlotEvaluator(GardenView view) {
    this.view = view;
    lookAhead = view.metric() == Metric.FASTEST ? view.turns() : FIRST_HORIZON;
  }

  /** In units of about one plant or pair for one turn. */
  long work() {
    return work;
  }

  void charge(long units) {
    work += units;
  }

  private int lastTurn() {
    return view.metric() == Metric.TOTAL ? FAR_TURNS : view.turns();
  }

  void lookFarther() {
    lookAhead = Math.min(lastTurn(), lookAhead * 3 / 2);
  }

  double forecast(Plot plot) {
    return forecast(plot, lookAhead);
  }

  double rate(Plot plot) {
    return forecast(plot, Integer.MAX_VALUE);
  }

  /** Grows a plot for at most this many turns, and carries each plant's late pace on to the end. */
  private double forecast(Plot plot, int horizon) {
    Season season = new Season(view, plot);
    int midway = horizon / 2;
    int[] midSizes = new int[plot.count()];
    int lastTotal = 0;
    boolean stalled = false;
    do {
      lastTotal = season.total();
      season.turn();
      if (season.turnsPlayed() == midway) {
        Arrays.setAll(midSizes, season::size);
      }
      stalled = horizon < Integer.MAX_VALUE && season.turnsWithoutGrowth() > PATIENCE_TURNS;
    } while (!season.isOver() && !stalled && season.turnsPlayed() < horizon);
    work +=
        (long) season.turnsPlayed() * (plot.count() + season.pairs() + 1)
            + plot.count() * (plot.count() / 2L)
            + 50;

    double turnsAhead = season.isOver() || stalled ? 0 : lastTurn() - horizon;
    double total = 0;
    double slowest = Double.POSITIVE_INFINITY;
    double progress = 0;
    for (int plant = 0; plant < plot.count(); plant++) {
      int full = plot.varietyOf(plant).fullSize();
      double size =
          season.size(plant)
              + turnsAhead * (season.size(plant) - midSizes[plant]) / (horizon - midway);
      total += Math.min(full, size);
      slowest = Math.min(slowest, 2 * size / full);
      progress += Math.min(1, 2 * size / full) / plot.count();
    }
    int turns = season.score().orElse(view.turns());
    return switch (view.metric()) {
      case BIGGEST_IN_T, TOTAL -> total;
      // The part of the last turn that was not needed breaks ties between equal scores.
      case FASTEST ->
          total < goal()
              ? total / goal() / turns
              : 1 / (turns - (total - goal()) / (total - lastTotal + 1));
      case NO_PLANT_LEFT_BEHIND ->
          plot.count() == 0
              ? 0
              : (season.score().isPresent() ? view.turns() / (double) turns : slowest) + progress;
    };
  }

  private int goal() {
    return requireNonNull(view.goal());
  }
}
