package terrarium.samples.agentworld;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Where in its cycle one plant may be. Each sight of it rules out some possibilities. */
final class PlantTiming {
  private static final int NARROW_TURNS = 4;

  private final PlantCycle cycle;

  /** The turns, within one length of the cycle, in which its cycle may have started. */
  private int[] starts = {};

  /** The mean bloom over those, by turn of the cycle. Empty until it is needed. */
  private double[] expected = {};

  private int revision = -1;

  // When more is learnt of the cycle, the possibilities are found again from these clues.
  private IntPredicate lastSight = start -> true;
  private IntPredicate lastTelling = start -> true;

  PlantTiming(PlantCycle cycle) {
    this.cycle = cycle;
  }

  void see(int turn, int bloom) {
    lastSight = start -> cycle.bloomAt(turn - start) == bloom;
    lastTelling = bloom == 0 ? lastTelling : lastSight;
    if (cycle.isKnown() && revision == cycle.revision() && !keep(lastSight)) {
      // Somebody has eaten it.
      lastTelling = lastSight;
      revision = -1;
    }
  }

  void restart(int turn) {
    lastTelling = start -> Math.floorMod(turn - start, cycle.length()) == 0;
    lastSight = lastTelling;
    revision = -1;
  }

  boolean isNarrow() {
    refresh();
    return starts.length <= NARROW_TURNS;
  }

  double bloomAt(int turn) {
    refresh();
    if (expected.length == 0) {
      expected = new double[cycle.length()];
      for (int start : starts) {
        for (int age = cycle.incubation(); age < expected.length; age++) {
          expected[(start + age) % expected.length] += cycle.bloomAt(age) / (double) starts.length;
        }
      }
    }
    return expected[turn % expected.length];
  }

  int nextTurnAtAge(int age, int turn) {
    refresh();
    return turn + Math.floorMod(starts[starts.length / 2] + age - turn, cycle.length());
  }

  private void refresh() {
    if (revision != cycle.revision()) {
      revision = cycle.revision();
      starts = IntStream.range(0, cycle.length()).toArray();
      expected = new double[0];
      keep(lastSight);
      keep(lastTelling);
    }
  }

  /** Keeps the starts that fit a clue, unless none does. */
  private boolean keep(IntPredicate clue) {
    int[] fitting = Arrays.stream(starts).filter(clue).toArray();
    if (fitting.length > 0 && fitting.length < starts.length) {
      starts = fitting;
      expected = new double[0];
    }
    return fitting.length > 0;
  }
}
