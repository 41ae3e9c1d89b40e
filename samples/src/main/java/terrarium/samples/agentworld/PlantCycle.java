package terrarium.samples.agentworld;

import java.util.List;
import terrarium.games.agentworld.AgentWorld;

/** What has been learnt of one type of plant. */
final class PlantCycle {
  private static final int GUESSED_INCUBATION = 30;

  /** The longest run of blooms that has been watched from its start. */
  private List<Integer> blooms = List.of();

  private boolean sawItsEnd;
  private int incubation = Integer.MAX_VALUE;
  private int richest;

  void sawBloom(int bloom) {
    richest = Math.max(richest, bloom);
  }

  void sawRun(List<Integer> run, boolean ended) {
    if (run.size() > blooms.size() || (run.size() == blooms.size() && ended)) {
      blooms = List.copyOf(run);
      sawItsEnd = ended;
    }
  }

  /** Others' meals can only make an incubation look longer than it is. */
  void sawIncubation(int turns) {
    incubation = Math.min(incubation, turns);
  }

  boolean isKnown() {
    return sawItsEnd && incubation < Integer.MAX_VALUE && blooms.contains(richest);
  }

  int incubation() {
    return incubation < Integer.MAX_VALUE ? incubation : GUESSED_INCUBATION;
  }

  int length() {
    return incubation() + Math.max(1, blooms.size());
  }

  int richest() {
    return richest;
  }

  /** How far into its blooming a plant with this value is; -1 if the value is new. */
  int indexOf(int bloom) {
    return blooms.indexOf(bloom);
  }

  /** The turn of blooming at which eating gives most for the wait. */
  int bestIndex() {
    int best = 0;
    for (int index = 1; index < blooms.size(); index++) {
      best = yieldAt(index) > yieldAt(best) ? index : best;
    }
    return best;
  }

  /** What a plant is expected to be worth so many turns after it first blooms. */
  int bloomAfter(int turns) {
    int index = Math.floorMod(turns, length());
    return index < blooms.size() ? blooms.get(index) : 0;
  }

  /** Energy a turn, for one who eats it at its best every time. */
  double bestYield() {
    return (richest - AgentWorld.EAT_COST) / (incubation() + bestIndex() + 1.0);
  }

  private double yieldAt(int index) {
    return (blooms.get(index) - AgentWorld.EAT_COST) / (incubation() + index + 1.0);
  }
}
