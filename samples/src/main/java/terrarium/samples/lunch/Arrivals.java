package terrarium.samples.lunch;

import java.util.Arrays;

/** The ticks at which the first few animals reach food, for each wait before it is shown. */
final class Arrivals {
  /** No bout is counted as longer than this, since too much can change. */
  private static final int HORIZON_TICKS = 90;

  private final int[][] firstTicks;
  private final int last;
  private int latest;

  Arrivals(int longestWait, int thieves) {
    firstTicks = new int[longestWait + 1][thieves];
    last = thieves - 1;
    for (int wait = 0; wait <= longestWait; wait++) {
      Arrays.fill(firstTicks[wait], wait + HORIZON_TICKS);
    }
    latest = longestWait + HORIZON_TICKS;
  }

  boolean couldMatter(int tick) {
    return tick < latest;
  }

  void add(int wait, int tick) {
    int[] ticks = firstTicks[wait];
    if (tick < ticks[last]) {
      int place = last;
      for (; place > 0 && ticks[place - 1] > tick; place--) {
        ticks[place] = ticks[place - 1];
      }
      ticks[place] = tick;
      latest = 0;
      for (int[] others : firstTicks) {
        latest = Math.max(latest, others[last]);
      }
    }
  }

  int bout(int wait) {
    return firstTicks[wait][last] - wait;
  }
}
