package terrarium.samples.garden;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import terrarium.games.garden.GardenView;
import terrarium.games.garden.Gardener;
import terrarium.games.garden.Layout;
import terrarium.games.garden.Plot;
import terrarium.player.Seat;

/**
 * Anneals several plots side by side, and drops the worse half after each round. Its time is a
 * count of work, so a seed always gives the same garden.
 */
final class Champion implements Gardener {
  /** Under half of what one core of an ordinary machine does. */
  private static final double WORK_PER_SECOND = 42e6;

  private static final int ROUNDS = 4;

  /** Short of time, it is better to search one plot well. */
  private static final double SECONDS_PER_CHAIN = 5;

  private static final double SHARE_FOR_BEDS = 0.08;

  private Seat seat = new Seat(0, 0, note -> {});

  @Override
  public void start(Seat given) {
    seat = given;
  }

  @Override
  public Layout act(GardenView view) {
    double budget = WORK_PER_SECOND * view.cpuSeconds();
    PlotEvaluator evaluator = new PlotEvaluator(view);
    int count = (int) Math.min(1 << (ROUNDS - 1), 1 + view.cpuSeconds() / SECONDS_PER_CHAIN);
    List<AnnealingRun> runs = new ArrayList<>();
    for (int run = 0; run < count; run++) {
      runs.add(
          new AnnealingRun(
              view, evaluator, seat.random(), run, SHARE_FOR_BEDS * budget * (run + 1) / count));
    }
    for (int round = 0; round < ROUNDS; round++) {
      for (int run = 0; run < runs.size(); run++) {
        double done = (round + (run + 1.0) / runs.size()) / ROUNDS;
        runs.get(run)
            .anneal(
                round / (double) ROUNDS,
                (round + 1.0) / ROUNDS,
                budget * (SHARE_FOR_BEDS + (1 - SHARE_FOR_BEDS) * done));
      }
      runs.sort(Comparator.comparing(AnnealingRun::best).reversed());
      runs.subList((runs.size() + 1) / 2, runs.size()).clear();
      Plot best = runs.get(0).best().plot();
      OptionalInt score = view.evaluate(best.layout());
      seat.progress(
          100 * (round + 1) / ROUNDS
              + "%: "
              + best.count()
              + " plants, "
              + (score.isPresent() ? "score " + score.getAsInt() : "no score yet"));
    }
    return runs.get(0).best().plot().layout();
  }
}
