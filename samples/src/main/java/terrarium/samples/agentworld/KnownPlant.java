package terrarium.samples.agentworld;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One plant, as the agent remembers it. What it is seen to do teaches its type's cycle. */
final class KnownPlant {
  private static final int NEVER = Integer.MIN_VALUE;

  /** A plant of a type that is not yet known is expected to stay as it is for this long. */
  private static final int FRESH_TURNS = 5;

  private static final int TURNS_TO_SHUN = 60;

  final PlantCycle cycle;
  private final PlantTiming timing;
  private int bloom;
  private int lastSeen = NEVER;
  private int lastBloomed = NEVER;
  private int restarted = NEVER;
  private int shunnedUntil;

  /** Whether a rival faced it when it was last seen. */
  private boolean contested;

  /** Its blooms so far, if it has been watched since they began. */
  private @Nullable List<Integer> run;

  KnownPlant(PlantCycle cycle) {
    this.cycle = cycle;
    timing = new PlantTiming(cycle);
  }

  /** Returns whether the sight is news that could change a plan. */
  boolean see(int turn, int now, boolean rivalFacesIt) {
    boolean watched = lastSeen == turn - 1;
    boolean news = Math.abs(now - bloomAt(turn)) > cycle.richest() / 3.0;
    cycle.sawBloom(now);
    run = watched ? run : null;
    if (now != 0) {
      seeBloom(turn, now, watched);
    } else if (watched && bloom != 0) {
      if (run != null && !contested) {
        cycle.sawRun(run);
      }
      restart(turn);
    }
    timing.see(turn, now);
    news |= contested != rivalFacesIt;
    contested = rivalFacesIt;
    bloom = now;
    lastSeen = turn;
    return news;
  }

  private void seeBloom(int turn, int now, boolean watched) {
    if (bloom == 0) {
      int bareSince = restarted != NEVER ? restarted : lastBloomed + 1;
      if (restarted != NEVER || lastBloomed != NEVER) {
        int turns = turn - bareSince - (watched ? 0 : cycle.turnsInBloom(now));
        cycle.sawIncubation(Math.max(watched ? 0 : 1, turns), watched && restarted != NEVER);
      }
      run = watched ? new ArrayList<>() : null;
    }
    if (run != null && cycle.incubation() == 0 && comesRound(run, now)) {
      cycle.sawRun(run);
      run = new ArrayList<>();
    }
    if (run != null) {
      run.add(now);
    }
    lastBloomed = turn;
    restarted = NEVER;
  }

  /** A plant with no incubation is never bare, so its cycle ends when its first value is back. */
  private boolean comesRound(List<Integer> run, int now) {
    return run.contains(cycle.richest()) && now == run.get(0);
  }

  /** The agent has eaten it. If that was at the best bloom yet seen, the rest hardly matters. */
  void eaten(int turn) {
    if (run != null && run.contains(cycle.richest())) {
      cycle.sawRun(run);
    }
    restart(turn);
  }

  private void restart(int turn) {
    run = null;
    bloom = 0;
    restarted = turn;
    timing.restart(turn);
  }

  /** A stronger rival wants it. */
  void shun(int turn) {
    shunnedUntil = turn + TURNS_TO_SHUN;
  }

  boolean isShunned(int turn) {
    return turn < shunnedUntil;
  }

  boolean isContested() {
    return contested;
  }

  /** Whether watching it from now on will show something of its cycle from the start. */
  boolean isWorthWatching() {
    return run != null || restarted != NEVER || (bloom == 0 && cycle.isIncubationTimed());
  }

  boolean isTimed() {
    return cycle.isKnown() && timing.isNarrow();
  }

  /** What it is expected to be worth in a turn, if nobody eats it before. */
  double bloomAt(int turn) {
    if (turn == lastSeen) {
      return bloom;
    }
    if (!cycle.isKnown()) {
      return turn <= lastSeen + FRESH_TURNS ? bloom : 0;
    }
    return timing.bloomAt(turn);
  }

  /** The first turn, from this one on, in which it is likeliest to be of this age. */
  int nextTurnAtAge(int age, int turn) {
    return timing.nextTurnAtAge(age, turn);
  }
}
