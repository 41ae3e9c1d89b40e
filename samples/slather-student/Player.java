package slather.student;

import java.util.*;
import slather.sim.*;

/**
 * A Slather player in the style of a course's hand-ins, for benchmarks: it tries many directions,
 * and measures every distance again for each.
 */
public class Player implements slather.sim.Player {
  static final int DIRECTIONS = 12;
  static int moves = 0;

  private Random random;

  public void init(double d, int t, int side_length) {
    random = new Random();
  }

  public Move play(Cell me, byte memory, Set<Cell> cells, Set<Pherome> pheromones) {
    if (++moves % 100_000 == 0) {
      System.out.println("moves so far: " + moves);
    }
    if (me.getDiameter() >= 2) {
      return new Move(true, (byte) random.nextInt(DIRECTIONS), (byte) random.nextInt(DIRECTIONS));
    }
    List<GridObject> obstacles = new ArrayList<>(cells);
    for (Pherome pheromone : pheromones) {
      if (pheromone.player != me.player) {
        obstacles.add(pheromone);
      }
    }
    int best = memory;
    double mostRoom = -1;
    for (int turn = 0; turn < DIRECTIONS; turn++) {
      int direction = (memory + turn) % DIRECTIONS;
      Point goal = me.getPosition().move(step(direction));
      double room = 100;
      for (GridObject obstacle : obstacles) {
        room = Math.min(room, goal.distance(obstacle.getPosition()));
      }
      if (room > mostRoom) {
        mostRoom = room;
        best = direction;
      }
    }
    return new Move(step(best), (byte) best);
  }

  private static Point step(int direction) {
    double angle = 2 * Math.PI * direction / DIRECTIONS;
    return new Point(0.99 * Math.cos(angle), 0.99 * Math.sin(angle));
  }
}
