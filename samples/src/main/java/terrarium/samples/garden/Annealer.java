package terrarium.samples.garden;
import terrarium.games.garden.Gardener;
import java.util.OptionalInt;
import terrarium.game.Rng;
import terrarium.games.garden.GardenView;
import terrarium.games.garden.Layout;
import terrarium.player.Seat;
import terrarium.games.garden.Plot;

/** Picks the best of many regular beds, and anneals it. Its time is a count of work, so a seed always gives the same garden. */
final class Annealer implements Gardener {
  static double P(String n, double d) { return Double.parseDouble(System.getProperty(n, "" + d)); }
  /** About half of what one core of an ordinary machine does. */
  private static final double WORK_PER_SECOND = P("w", 60e6);

  private static final double SHARE_FOR_BEDS = 0.08;
  private static final int STAGES = 20;
  private static final int JIGGLES = 6;

  /** Temperatures, as shares of what an average plant adds to the rating. */
  private static final double HOT = P("hot", 0.2);

  private static final double COLD = P("cold", 0.02);

  /** A long game is forecast from this many turns at first, and from more as the plot settles. */
  private static final double FIRST_HORIZON = P("h0", 200);

  private static final double LAST_HORIZON = P("h1", 1200);

  private record Rated(Plot plot, int shortfall, double rating) {
    boolean beats(Rated other, double allowance) {
      return shortfall == other.shortfall ? rating > other.rating - allowance : shortfall < other.shortfall;
    }
  }

  private Seat seat = new Seat(0, 0, note -> {});

  @Override
  public void start(Seat given) { seat = given; }

  @Override
  public Layout act(GardenView view) { return new Search(view, seat).run().layout(); }

  private static final class Search {
    private final GardenView view;
    private final Seat seat;
    private final Rng random;
    private final Judge judge;
    private final Edits edits;
    private final double budget;
    private int horizon;

    Search(GardenView view, Seat seat) {
      this.view = view;
      this.seat = seat;
      random = seat.random();
      judge = new Judge(view);
      edits = new Edits(view.varieties(), random);
      budget = WORK_PER_SECOND * view.cpuSeconds();
    }

    Plot run() {
      lookAhead(0.5);
      Rated current = bestBed();
      Rated best = proven(current.plot());
      for (int stage = 1; stage <= STAGES; stage++) {
        double part = (stage - 1.0) / (STAGES - 1);
        double until = budget * (SHARE_FOR_BEDS + (1 - SHARE_FOR_BEDS) * stage / STAGES);
        lookAhead(part);
        Rated peak = current = forecast(current.plot());
        while (judge.work() < until) {
          current = step(current, between(HOT, COLD, part));
          peak = current.beats(peak, 0) ? current : peak;
        }
        Rated candidate = judge.work() < 1.1 * budget ? proven(peak.plot()) : best;
        best = candidate.beats(best, 0) ? candidate : best;
        if (stage % 2 == 0) {
          OptionalInt score = view.evaluate(best.plot().layout());
          seat.progress(100 * stage / STAGES + "%: " + best.plot().count() + " plants, " + (score.isPresent() ? "score " + score.getAsInt() : "no score yet"));
        }
      }
      return best.plot();
    }

    private void lookAhead(double part) {
      horizon = view.metric().isSize() ? Math.min(judge.lastTurn(), (int) between(FIRST_HORIZON, LAST_HORIZON, part * part)) : view.turns();
    }

    private Rated bestBed() {
      Beds beds = new Beds(view, random, edits);
      Rated best = forecast(beds.next());
      while (judge.work() < SHARE_FOR_BEDS * budget) {
        Rated bed = forecast(beds.next());
        judge.charge(3000L + 1000L * bed.plot().count());
        best = bed.beats(best, 0) ? bed : best;
      }
      return best;
    }

    private Rated step(Rated current, double temperature) {
      Plot plot = current.plot().copy();
      for (int i = 0; i < JIGGLES && plot.count() > 0; i++) {
        edits.jiggle(plot);
      }
      Rated jiggled = new Rated(plot.copy(), current.shortfall(), current.rating());
      judge.charge(200 + 20L * plot.count() + view.varieties().size() / 4);
      if (!edits.change(plot) || view.shortfall(plot) > current.shortfall()) {
        return jiggled;
      }
      Rated changed = forecast(plot);
      double allowance = -StrictMath.log(1 - random.nextDouble()) * temperature * current.rating() / Math.max(1, plot.count());
      return changed.beats(current, allowance) ? changed : jiggled;
    }

    private Rated forecast(Plot plot) { return new Rated(plot, view.shortfall(plot), judge.forecast(plot, horizon)); }

    private Rated proven(Plot plot) { return new Rated(plot, view.shortfall(plot), judge.rate(plot)); }

    private static double between(double first, double last, double part) { return first * StrictMath.pow(last / first, part); }
  }
}
