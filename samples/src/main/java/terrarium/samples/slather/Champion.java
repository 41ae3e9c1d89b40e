package terrarium.samples.slather;

import java.util.stream.IntStream;
import terrarium.games.slather.SlatherAction;
import terrarium.games.slather.SlatherPlayer;
import terrarium.games.slather.SlatherView;

/**
 * In the open it spreads, and presses on other species. In a crowd, a small cell leans on its
 * neighbours, which stops it growing, and so leaves the room to cells that are near splitting. Its
 * byte is its last heading.
 */
final class Champion implements SlatherPlayer {
  private static final int HEADINGS = 48;
  private static final int HEADINGS_TRIED = 12;
  private static final double[] COSINES =
      IntStream.range(0, HEADINGS)
          .mapToDouble(i -> StrictMath.cos(2 * Math.PI * i / HEADINGS))
          .toArray();
  private static final double SMALL_MM = 1.3;
  private static final double CROWDED = 0.42;
  private static final double FOE_WEIGHT = -0.3;
  private static final double MOMENTUM = 0.6;
  private static final double SOFTNESS_MM = 0.3;
  private static final double GROWING_ROOM_MM = 0.012;
  private static final double ROUNDING_MM = 0.001;

  @Override
  public SlatherAction act(SlatherView view) {
    if (view.canSplit()) {
      return SlatherAction.split(view.memory(), (view.memory() + HEADINGS / 2) % HEADINGS);
    }
    Obstacles near = new Obstacles(view);
    boolean huddles = view.diameter() < SMALL_MM && near.coverage() > CROWDED && !near.anyForeign();
    double[] weights =
        near.weights(
            (diameter, foreign) -> foreign ? FOE_WEIGHT : huddles && diameter < SMALL_MM ? -1 : 1);
    double least = near.discomfort(0, 0, weights, SOFTNESS_MM);
    SlatherAction best = SlatherAction.move(0, 0, view.memory());
    for (int heading = view.random().nextInt(HEADINGS / HEADINGS_TRIED);
        heading < HEADINGS;
        heading += HEADINGS / HEADINGS_TRIED) {
      double x = cosine(heading);
      double y = cosine(heading - HEADINGS / 4);
      double free = near.freeRun(x, y, ROUNDING_MM);
      double length =
          huddles || free >= 1 + GROWING_ROOM_MM ? Math.min(1, free) : Math.min(1, free / 2);
      if (length > GROWING_ROOM_MM) {
        double discomfort =
            near.discomfort(length * x, length * y, weights, SOFTNESS_MM)
                - MOMENTUM * length * cosine(heading - view.memory());
        if (discomfort < least) {
          least = discomfort;
          best = SlatherAction.move(length * x, length * y, heading);
        }
      }
    }
    return best;
  }

  private static double cosine(int heading) {
    return COSINES[Math.floorMod(heading, HEADINGS)];
  }
}
