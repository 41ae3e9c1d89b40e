package terrarium.samples.slather;

import java.util.stream.IntStream;
import terrarium.game.Rng;
import terrarium.games.slather.SlatherAction;
import terrarium.games.slather.SlatherPlayer;
import terrarium.games.slather.SlatherView;

/**
 * A cell that touches anything cannot grow, and this player makes two uses of that. It crowds foes,
 * while keeping just the gap that its own growth needs. And where there is not room for every
 * friend to reach full size, the larger ones grow while the smaller lean on one another and wait.
 *
 * <p>Each turn it tries a dozen steps, and takes the one that ends in the most comfortable place.
 * Its byte is its last heading.
 */
final class Champion implements SlatherPlayer {
  private static final int HEADINGS = 48;
  private static final int HEADINGS_APART = 4;
  private static final double[] COSINES =
      IntStream.range(0, HEADINGS)
          .mapToDouble(i -> StrictMath.cos(2 * Math.PI * i / HEADINGS))
          .toArray();

  /** The share of the ground that cells can cover and still make way for one another. */
  private static final double FULL_GROUND = 0.8;

  /** A waiting cell that already touches something mostly stays, which saves time. */
  private static final double CHANCE_TO_REST = 0.7;

  private static final double TOUCHING_MM = 0.001;
  private static final double SHORTEST_STEP_MM = 0.002;
  private static final double NUDGE_MM = 0.02;
  private static final double CHANCE_TO_NUDGE = 0.4;
  private static final double MOMENTUM = 0.2;
  private static final double COST_OF_NOT_GROWING = 4;

  @Override
  public SlatherAction act(SlatherView view) {
    if (view.canSplit()) {
      return SlatherAction.split(view.memory(), (view.memory() + HEADINGS / 2) % HEADINGS);
    }
    Obstacles near = new Obstacles(view);
    Rng random = view.random();
    boolean grows = near.groundClaimed() <= FULL_GROUND;
    SlatherAction best = SlatherAction.move(0, 0, view.memory());
    if (!grows && random.nextDouble() < CHANCE_TO_REST && near.gapUpTo(1, 0, 0) < TOUCHING_MM) {
      return best;
    }
    double[] weights = near.weights(grows ? Champion::whileGrowing : Champion::whileWaiting);
    double growth = grows ? view.diameter() / 2 / 100 : 0;
    double least = discomfort(near, weights, growth, 0, 0);
    for (int heading = random.nextInt(HEADINGS_APART);
        heading < HEADINGS;
        heading += HEADINGS_APART) {
      double x = cosine(heading);
      double y = cosine(heading - HEADINGS / 4);
      double free = near.freeRun(x, y);
      double length = grows ? stopShort(free, growth, random) : Math.min(1, free);
      if (length > SHORTEST_STEP_MM) {
        double discomfort =
            discomfort(near, weights, growth, length * x, length * y)
                - (grows ? MOMENTUM * length * cosine(heading - view.memory()) : 0);
        if (discomfort < least) {
          least = discomfort;
          best = SlatherAction.move(length * x, length * y, heading);
        }
      }
    }
    return best;
  }

  /** Go to foes, and away from friends. */
  private static double whileGrowing(double diameter, boolean foreign) {
    return foreign ? -2 : (1 + diameter) / 2;
  }

  /** Lean on foes and on the smallest friends, and make way for friends that have grown. */
  private static double whileWaiting(double diameter, boolean foreign) {
    return foreign ? -3 : 16 * (diameter - 1) - 1;
  }

  /** A step that touches nothing. A nudge lets a cell keep growing right beside a foe. */
  private static double stopShort(double free, double growth, Rng random) {
    double length = free > 1 + growth ? 1 : free * random.nextDouble();
    return random.nextDouble() < CHANCE_TO_NUDGE ? Math.min(length, NUDGE_MM) : length;
  }

  private static double discomfort(
      Obstacles near, double[] weights, double growth, double x, double y) {
    double lostGrowth = growth == 0 ? 0 : 1 - near.gapUpTo(growth, x, y) / growth;
    return near.nearness(weights, x, y) + COST_OF_NOT_GROWING * lostGrowth;
  }

  private static double cosine(int heading) {
    return COSINES[Math.floorMod(heading, HEADINGS)];
  }
}
