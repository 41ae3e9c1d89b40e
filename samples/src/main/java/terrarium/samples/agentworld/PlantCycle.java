package terrarium.samples.agentworld;

import java.util.Collections;
import java.util.List;
import terrarium.games.agentworld.AgentWorld;

/** What has been learnt of one type of plant. A plant's age counts from the start of its cycle. */
final class PlantCycle {
  /** The turns that the agent has spent on watching this type. */
  int turnsStudied;

  /** The longest run of blooms that has been watched from start to end. */
  private List<Integer> blooms = List.of();

  private int incubation = Integer.MAX_VALUE;
  private boolean incubationTimed;
  private int richest;
  private int richestWatched;
  private int bestAge;
  private int revision;

  void sawBloom(int bloom) {
    richest = Math.max(richest, bloom);
  }

  void sawRun(List<Integer> run) {
    int peak = Math.max(0, Collections.max(run));
    if (peak > richestWatched || (peak == richestWatched && run.size() > blooms.size())) {
      richestWatched = peak;
      blooms = List.copyOf(run);
      revise();
    }
  }

  /** Others' meals, and looking away, can only make an incubation seem longer than it is. */
  void sawIncubation(int turns, boolean timed) {
    incubationTimed |= timed;
    if (turns < incubation) {
      incubation = turns;
      revise();
    }
  }

  private void revise() {
    revision++;
    bestAge = incubation;
    for (int index = 1; incubation < Integer.MAX_VALUE && index < blooms.size(); index++) {
      bestAge = yieldAt(incubation + index) > yieldAt(bestAge) ? incubation + index : bestAge;
    }
  }

  /** Energy a turn, for one who eats it at this age every time. */
  private double yieldAt(int age) {
    return (bloomAt(age) - AgentWorld.EAT_COST) / (age + 1.0);
  }

  boolean isKnown() {
    return incubationTimed && !blooms.isEmpty() && richestWatched == richest;
  }

  /** Energy a turn, for one who eats it at its best every time; 0 until it is known. */
  double bestYield() {
    return isKnown() ? yieldAt(bestAge) : 0;
  }

  boolean isIncubationTimed() {
    return incubationTimed;
  }

  /** Goes up whenever something is learnt. */
  int revision() {
    return revision;
  }

  int incubation() {
    return incubation;
  }

  int length() {
    return incubation + blooms.size();
  }

  int richest() {
    return richest;
  }

  /** The age at which eating gives most for the wait. */
  int bestAge() {
    return bestAge;
  }

  /** The fewest turns for which a plant with this value has been in bloom. */
  int turnsInBloom(int bloom) {
    return Math.max(0, blooms.indexOf(bloom));
  }

  int bloomAt(int age) {
    int index = Math.floorMod(age, length()) - incubation;
    return index < 0 ? 0 : blooms.get(index);
  }
}
