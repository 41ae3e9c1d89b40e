package terrarium.samples.lunch;

import java.util.List;
import terrarium.games.lunch.Food;
import terrarium.games.lunch.Item;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchView;
import terrarium.games.lunch.LunchView.Animal;
import terrarium.games.lunch.Point;

/**
 * Foresees the animals, which go straight until they see food. One that meets an edge is taken to
 * stay there.
 */
final class Foresight {
  private static final double METRE = Lunch.MM_PER_METRE;
  private static final double EDGE = Lunch.EDGE_MM / METRE;

  /** Half a millimetre, so that rounding never hides an animal at exactly its range. */
  private static final double SLACK = 0.5 / METRE;

  /** No bout of eating is counted as longer than this, since too much can change. */
  private static final int HORIZON_TICKS = 40;

  private final Herd monkeys =
      new Herd(
          Lunch.MONKEY_STEP_MM,
          Lunch.MONKEY_SIGHT_MM,
          Lunch.MONKEY_REACH_MM,
          Lunch.MONKEYS_TO_STEAL);
  private final Herd geese =
      new Herd(Lunch.GOOSE_STEP_MM, Lunch.GOOSE_SIGHT_MM, Lunch.GOOSE_REACH_MM, 1);

  void watch(LunchView view) {
    monkeys.watch(view.monkeys());
    geese.watch(view.geese());
  }

  /** How many bites can be had of an item that shows after this many ticks. */
  int bites(LunchView view, Item item, int delay) {
    Point here = view.me().position();
    int bites = monkeys.safeTicks(here, delay);
    return item.food() == Food.SANDWICH && bites > 0
        ? Math.min(bites, geese.safeTicks(here, delay))
        : bites;
  }

  private static final class Herd {
    private final double step;
    private final double sight;
    private final double reach;
    private final int toSteal;
    private List<Animal> now = List.of();
    private List<Animal> before = List.of();

    Herd(int stepMm, int sightMm, int reachMm, int toSteal) {
      step = stepMm / METRE;
      sight = sightMm / METRE;
      reach = reachMm / METRE + SLACK;
      this.toSteal = toSteal;
    }

    void watch(List<Animal> animals) {
      before = now.size() == animals.size() ? now : animals;
      now = animals;
    }

    int safeTicks(Point here, int delay) {
      int[] arrivals = new int[HORIZON_TICKS + 1];
      for (int i = 0; i < now.size(); i++) {
        arrivals[
            Math.max(
                0,
                Math.min(
                    HORIZON_TICKS,
                    ticksToReach(here, now.get(i).position(), before.get(i).position(), delay)))]++;
      }
      int ticks = 0;
      for (int arrived = arrivals[0];
          arrived < toSteal && ticks < HORIZON_TICKS;
          arrived += arrivals[ticks]) {
        ticks++;
      }
      return ticks;
    }

    /**
     * The ticks that an animal stays out of reach once food shows. At the last moment, the worst is
     * assumed.
     */
    private int ticksToReach(Point here, Point at, Point was, int delay) {
      if (delay <= 1) {
        return ticksToCover(at.distanceTo(here) - delay * step);
      }
      double dx = at.x() - was.x();
      double dy = at.y() - was.y();
      double toEdge = Math.min(ticksToEdge(at.x(), dx), ticksToEdge(at.y(), dy));
      for (int shown = 0; shown < HORIZON_TICKS; ) {
        double straight = Math.min(toEdge, delay + shown);
        double distance =
            new Point(at.x() + straight * dx, at.y() + straight * dy).distanceTo(here);
        if (distance <= sight) {
          return shown + ticksToCover(distance);
        }
        shown += (int) Math.ceil((distance - sight) / step);
      }
      return HORIZON_TICKS;
    }

    private int ticksToCover(double distance) {
      return (int) Math.ceil((distance - reach) / step) - 1;
    }

    private static double ticksToEdge(double coordinate, double speed) {
      return speed == 0
          ? Double.POSITIVE_INFINITY
          : (Math.copySign(EDGE, speed) - coordinate) / speed;
    }
  }
}
