package terrarium.samples.agentworld;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One plant, as the agent remembers it. */
final class KnownPlant {
  private static final int UNKNOWN = Integer.MIN_VALUE;

  final PlantCycle cycle;
  int bloom;
  boolean falling;
  private int lastSeen = UNKNOWN;

  /** A turn in which it began, or will begin, to bloom. */
  private int onset = UNKNOWN;

  private int bareSince = UNKNOWN;
  private @Nullable List<Integer> run;

  KnownPlant(PlantCycle cycle) {
    this.cycle = cycle;
  }

  void see(int turn, int now) {
    boolean watched = lastSeen == turn - 1;
    cycle.sawBloom(now);
    if (!watched) {
      run = null;
    }
    if (now != 0) {
      seeBloom(turn, now, watched && bloom == 0);
    } else if (watched && bloom != 0) {
      if (run != null) {
        cycle.sawRun(run, true);
      }
      restart(turn);
    } else if (isTimed() && cycle.bloomAfter(turn - onset) != 0) {
      onset = UNKNOWN;
    }
    falling = watched && now < bloom;
    bloom = now;
    lastSeen = turn;
  }

  private void seeBloom(int turn, int now, boolean begins) {
    if (begins) {
      run = new ArrayList<>();
      onset = turn;
      if (bareSince != UNKNOWN) {
        cycle.sawIncubation(turn - bareSince);
      }
    } else if (run == null && (!isTimed() || cycle.bloomAfter(turn - onset) != now)) {
      onset = turn - Math.max(0, cycle.indexOf(now));
    }
    bareSince = UNKNOWN;
    if (run != null) {
      run.add(now);
      cycle.sawRun(run, now < Collections.max(run));
    }
  }

  /** Its cycle starts again in this turn. */
  void restart(int turn) {
    run = null;
    bloom = 0;
    bareSince = turn;
    onset = turn + cycle.incubation();
  }

  boolean isTimed() {
    return onset != UNKNOWN;
  }

  /** The first turn, from this one on, in which it is at its best or still worth most of that. */
  int nextHarvest(int turn) {
    int index = Math.floorMod(turn - onset, cycle.length());
    boolean stillGood =
        index >= cycle.bestIndex() && 3 * cycle.bloomAfter(index) >= cycle.richest();
    return stillGood ? turn : turn + Math.floorMod(cycle.bestIndex() - index, cycle.length());
  }

  int bloomAt(int turn) {
    return cycle.bloomAfter(turn - onset);
  }
}
