package terrarium.samples.lunch;

/** The ticks at which the first few animals reach food, for each wait before it is shown. */
final class Arrivals {
  /** No bout is counted as longer than this, since too much can change. */
  private static final int HORIZON_TICKS = 90;

  /** For each wait in turn, the soonest arrivals in order. */
  private final int[] firstTicks;

  private final int thieves;
  private int latest;

  Arrivals(int longestWait, int thieves) {
    this(new int[(longestWait + 1) * thieves], thieves, longestWait + HORIZON_TICKS);
    for (int i = 0; i < firstTicks.length; i++) {
      firstTicks[i] = i / thieves + HORIZON_TICKS;
    }
  }

  private Arrivals(int[] firstTicks, int thieves, int latest) {
    this.firstTicks = firstTicks;
    this.thieves = thieves;
    this.latest = latest;
  }

  Arrivals copy() {
    return new Arrivals(firstTicks.clone(), thieves, latest);
  }

  boolean couldMatter(int tick) {
    return tick < latest;
  }

  /** Adds one animal, with its tick for each of the first few waits. */
  void add(int[] ticks, int waits) {
    boolean changed = false;
    for (int wait = 0; wait < waits; wait++) {
      int first = wait * thieves;
      int place = first + thieves - 1;
      if (ticks[wait] < firstTicks[place]) {
        for (; place > first && firstTicks[place - 1] > ticks[wait]; place--) {
          firstTicks[place] = firstTicks[place - 1];
        }
        firstTicks[place] = ticks[wait];
        changed = true;
      }
    }
    if (changed) {
      latest = 0;
      for (int last = thieves - 1; last < firstTicks.length; last += thieves) {
        latest = Math.max(latest, firstTicks[last]);
      }
    }
  }

  int bout(int wait) {
    return firstTicks[(wait + 1) * thieves - 1] - wait;
  }
}
