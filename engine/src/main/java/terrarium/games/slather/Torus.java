package terrarium.games.slather;

import static terrarium.games.slather.Slather.SIDE_UM;

/** Exact geometry on the wrapped square. */
final class Torus {
  private Torus() {}

  static int wrap(int coordinate) {
    return coordinate >= 0 && coordinate < SIDE_UM
        ? coordinate
        : Math.floorMod(coordinate, SIDE_UM);
  }

  /** The shorter way from one coordinate to another. */
  static int offset(int from, int to) {
    int direct = to - from;
    return direct >= SIDE_UM / 2
        ? direct - SIDE_UM
        : direct < -SIDE_UM / 2 ? direct + SIDE_UM : direct;
  }

  /**
   * The square, in nanometres, of the diameter of a disc that reaches just as far as this offset.
   */
  static long squaredSpanNm(long dx, long dy) {
    return (dx * dx + dy * dy) * (4L * Slather.NM_PER_UM * Slather.NM_PER_UM);
  }

  static boolean covers(long diameterNm, long dx, long dy) {
    return squaredSpanNm(dx, dy) < diameterNm * diameterNm;
  }

  /** Whether a disc that takes a step from the origin would cover a point anywhere on the way. */
  static boolean sweeps(long diameterNm, long stepX, long stepY, long dx, long dy) {
    long along = dx * stepX + dy * stepY;
    long squaredStep = stepX * stepX + stepY * stepY;
    if (along <= 0 || along >= squaredStep) {
      return along > 0 && covers(diameterNm, dx - stepX, dy - stepY);
    }
    long across = Math.abs(dx * stepY - dy * stepX) * 2 * Slather.NM_PER_UM;
    // The first test keeps the squares in the second within a long.
    return across < diameterNm * Slather.STEP_UM
        && across * across < diameterNm * diameterNm * squaredStep;
  }
}
