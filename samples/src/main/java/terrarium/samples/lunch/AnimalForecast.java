package terrarium.samples.lunch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import terrarium.game.Rng;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.LunchView.Animal;
import terrarium.games.lunch.Point;

/** Foresees one species. A bout is the bites that can be had before its thieves are in reach. */
final class AnimalForecast {
  static final int FUTURES = 8;

  /** So that rounding never hides an animal at exactly its reach. */
  private static final double SLACK = Metres.of(2);

  private final double step;
  private final double sight;
  private final double reach;
  private final int toSteal;
  private List<Animal> before = List.of();
  private List<Animal> now = List.of();

  private AnimalForecast(int stepMm, int sightMm, int reachMm, int toSteal) {
    step = Metres.of(stepMm);
    sight = Metres.of(sightMm);
    reach = Metres.of(reachMm) + SLACK;
    this.toSteal = toSteal;
  }

  static AnimalForecast ofMonkeys() {
    return new AnimalForecast(
        Lunch.MONKEY_STEP_MM, Lunch.MONKEY_SIGHT_MM, Lunch.MONKEY_REACH_MM, Lunch.MONKEYS_TO_STEAL);
  }

  static AnimalForecast ofGeese() {
    return new AnimalForecast(Lunch.GOOSE_STEP_MM, Lunch.GOOSE_SIGHT_MM, Lunch.GOOSE_REACH_MM, 1);
  }

  /** On the tick that a goose leaves, the others' headings are taken as unknown. */
  void watch(List<Animal> animals) {
    before = now.size() == animals.size() ? now : animals;
    now = animals;
  }

  /** Whether food that is on show now is sure to outlast this tick. */
  boolean allowsABite(Point here) {
    int thieves = 0;
    for (int i = 0; i < now.size(); i++) {
      thieves += now.get(i).position().distanceTo(here) <= reach + step ? 1 : 0;
    }
    return thieves < toSteal;
  }

  /** Whether food that shows at the end of this tick is sure not to be taken at once. */
  boolean allowsShowing(LunchView view) {
    Point here = view.me().position();
    int thieves = 0;
    for (int i = 0; i < now.size(); i++) {
      Point at = now.get(i).position();
      if (at.distanceTo(here) <= reach + step) {
        Point was = before.get(i).position();
        PredictedPath animal = new PredictedPath(was, at, step);
        animal.start(new Rng(0), 1);
        boolean keepsOn = PredictedPath.showsItsHeading(was, at, step) && !mayBeLured(view, at);
        thieves += keepsOn && animal.distanceTo(here) > reach ? 0 : 1;
      }
    }
    return thieves < toSteal;
  }

  /** Food that was just hidden still turns an animal, and its owner is then at the bag. */
  private boolean mayBeLured(LunchView view, Point animal) {
    return view.people().stream()
        .anyMatch(
            person ->
                person.id() != view.seat()
                    && (person.food() != null || person.atBag())
                    && person.position().distanceTo(animal) <= sight + 2 * step);
  }

  /**
   * The bout in each of several futures, for food that shows after each of a run of delays. The
   * guesses depend on nothing but the animals, so that champions who share a corner agree.
   *
   * @return bouts by the wait beyond the first delay, and then by future
   */
  int[][] bouts(Point here, int firstDelay, int longestWait) {
    int[][] bouts = new int[longestWait + 1][FUTURES];
    int[] soonest = new int[now.size()];
    int[] ticks = new int[longestWait + 1];
    // An animal that meets no edge does the same in every future.
    Arrivals certain = new Arrivals(longestWait, toSteal);
    List<PredictedPath> turning = new ArrayList<>();
    int[] ids = new int[now.size()];
    for (int i = 0; i < now.size(); i++) {
      Animal animal = now.get(i);
      int earliest = ticksToCover(animal.position().distanceTo(here)) - firstDelay;
      if (certain.couldMatter(earliest)) {
        PredictedPath path = new PredictedPath(before.get(i).position(), animal.position(), step);
        path.start(null, firstDelay);
        int waits = follow(path, here, certain, ticks);
        if (path.isLost()) {
          soonest[turning.size()] = earliest;
          ids[turning.size()] = animal.id();
          turning.add(path);
        } else {
          certain.add(ticks, waits);
        }
      }
    }
    for (int future = 0; future < FUTURES; future++) {
      Arrivals arrivals = certain.copy();
      for (int i = 0; i < turning.size(); i++) {
        if (arrivals.couldMatter(soonest[i])) {
          turning.get(i).start(new Rng((long) ids[i] * FUTURES + future), firstDelay);
          arrivals.add(ticks, follow(turning.get(i), here, arrivals, ticks));
        }
      }
      for (int wait = 0; wait <= longestWait; wait++) {
        bouts[wait][future] = arrivals.bout(wait);
      }
    }
    return bouts;
  }

  /** The bout for food that shows after a delay, if every animal keeps straight on until then. */
  double roughBout(Point place, int delay) {
    double[] distances = new double[now.size()];
    for (int i = 0; i < distances.length; i++) {
      Point at = now.get(i).position();
      Point was = before.get(i).position();
      distances[i] =
          new Point(onward(was.x(), at.x(), delay), onward(was.y(), at.y(), delay))
              .distanceTo(place);
    }
    Arrays.sort(distances);
    return (distances[toSteal - 1] - reach) / step - 1;
  }

  private static double onward(double was, double at, int ticks) {
    return Math.max(-Metres.EDGE, Math.min(Metres.EDGE, at + ticks * (at - was)));
  }

  /**
   * Notes in {@code ticks}, for each wait, when the animal would have noticed the food and got to
   * it. It returns for how many waits that could matter.
   */
  private int follow(PredictedPath animal, Point here, Arrivals others, int[] ticks) {
    int wait = 0;
    for (int tick = 0; !animal.isLost(); ) {
      double distance = animal.distanceTo(here);
      int arrival = tick + ticksToCover(distance);
      if (!others.couldMatter(arrival)) {
        break;
      }
      while (distance <= sight && wait <= tick && wait < ticks.length) {
        ticks[wait++] = arrival;
      }
      if (wait == ticks.length) {
        break;
      }
      int unaware = distance <= sight ? 1 : PredictedPath.roundedUp((distance - sight) / step);
      animal.advance(unaware);
      tick += unaware;
    }
    return wait;
  }

  private int ticksToCover(double distance) {
    return Math.max(0, PredictedPath.roundedUp((distance - reach) / step) - 1);
  }
}
