package terrarium.games.ants;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Drops the states that cannot be reached, and merges those that cannot be told apart. */
final class BrainOptimizer {
  private record Behaviour(int group, int next, int otherwise) {}

  private BrainOptimizer() {}

  static Brain optimize(Brain brain) {
    List<Instruction> states = brain.states();
    int[] live = Brain.reachable(states).stream().toArray();
    int[] groups = group(live, state -> states.get(state).leadingTo(0, 0).toString());
    for (int[] coarser = new int[0]; !Arrays.equals(groups, coarser); ) {
      int[] known = groups;
      coarser = known;
      groups =
          group(
              live,
              state ->
                  new Behaviour(
                      known[state],
                      known[states.get(state).next()],
                      known[states.get(state).otherwise()]));
    }
    List<Instruction> merged = new ArrayList<>();
    for (int state : live) {
      if (groups[state] == merged.size()) {
        Instruction first = states.get(state);
        merged.add(first.leadingTo(groups[first.next()], groups[first.otherwise()]));
      }
    }
    return new Brain(merged);
  }

  /** Gives states with equal keys one number, counting in order of first appearance. */
  private static int[] group(int[] live, IntFunction<Object> key) {
    Map<Object, Integer> numbers = new HashMap<>();
    int[] groups = new int[live[live.length - 1] + 1];
    for (int state : live) {
      groups[state] = numbers.computeIfAbsent(key.apply(state), unseen -> numbers.size());
    }
    return groups;
  }
}
