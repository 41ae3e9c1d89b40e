package terrarium.games.agentworld;

import java.util.List;

/**
 * All that an agent learns in a turn.
 *
 * @param events what happened to it in the turn before, newest first
 * @param percepts five rows of 3, 5, 7, 9 and 11 squares, nearest first, each from its left to its
 *     right
 */
public record AgentView(int energy, List<Experience> events, List<List<Percept>> percepts) {

  /** The square 1 to 5 rows ahead, and at most as many to the right; negative is to the left. */
  public Percept at(int ahead, int right) {
    return percepts.get(ahead - 1).get(ahead + right);
  }
}
