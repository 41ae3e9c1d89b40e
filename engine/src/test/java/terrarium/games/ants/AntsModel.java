package terrarium.games.ants;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ants that walk, turn, carry and fight, as the rule book tells it. It uses none of the engine's
 * code or numbers.
 */
final class AntsModel {
  static final int SIDE = 6;

  /** One state of a brain. It leads to the next if it succeeds, and skips that if it fails. */
  enum Order {
    MOVE,
    LEFT,
    RIGHT,
    PICK_UP,
    DROP
  }

  record Cell(int x, int y) {
    Cell toward(int direction) {
      int[] dx = y % 2 == 0 ? new int[] {1, 0, -1, -1, -1, 0} : new int[] {1, 1, 0, -1, 0, 1};
      int[] dy = {0, 1, 1, 0, -1, -1};
      return new Cell(x + dx[direction], y + dy[direction]);
    }

    Stream<Cell> neighbours() {
      return IntStream.range(0, 6).mapToObj(this::toward);
    }
  }

  static final class Ant {
    final int colour;
    Cell cell;
    int direction;
    boolean carrying;
    boolean alive = true;
    private int state;
    private int resting;

    private Ant(int colour, Cell cell) {
      this.colour = colour;
      this.cell = cell;
    }
  }

  final List<Ant> ants = new ArrayList<>();

  /** By cell, in reading order. */
  final int[] food = new int[SIDE * SIDE];

  private final String ground;
  private final List<List<Order>> brains;
  private final Map<Cell, Ant> occupants = new HashMap<>();

  /** The ground is a world file's cells, in reading order. */
  AntsModel(String ground, List<List<Order>> brains) {
    this.ground = ground;
    this.brains = brains;
    for (int index = 0; index < food.length; index++) {
      food[index] = Math.max(0, Character.digit(ground.charAt(index), 10));
      int colour = "+-".indexOf(ground.charAt(index));
      if (colour >= 0) {
        Ant ant = new Ant(colour, new Cell(index % SIDE, index / SIDE));
        ants.add(ant);
        occupants.put(ant.cell, ant);
      }
    }
  }

  void round() {
    for (Ant ant : ants) {
      if (ant.resting > 0) {
        ant.resting--;
      } else if (ant.alive) {
        List<Order> brain = brains.get(ant.colour);
        ant.state = (ant.state + (obey(ant, brain.get(ant.state)) ? 1 : 2)) % brain.size();
      }
    }
  }

  int score(int colour) {
    return IntStream.range(0, food.length)
        .filter(index -> ground.charAt(index) == "+-".charAt(colour))
        .map(index -> food[index])
        .sum();
  }

  private boolean obey(Ant ant, Order order) {
    int here = indexOf(ant.cell);
    switch (order) {
      case MOVE -> {
        return move(ant, ant.cell.toward(ant.direction));
      }
      case LEFT -> ant.direction = (ant.direction + 5) % 6;
      case RIGHT -> ant.direction = (ant.direction + 1) % 6;
      case PICK_UP -> {
        if (ant.carrying || food[here] == 0) {
          return false;
        }
        food[here]--;
        ant.carrying = true;
      }
      case DROP -> {
        food[here] += ant.carrying ? 1 : 0;
        ant.carrying = false;
      }
    }
    return true;
  }

  private boolean move(Ant ant, Cell to) {
    if (Math.min(to.x(), to.y()) < 0
        || Math.max(to.x(), to.y()) >= SIDE
        || ground.charAt(indexOf(to)) == '#'
        || occupants.containsKey(to)) {
      return false;
    }
    occupants.remove(ant.cell);
    occupants.put(to, ant);
    ant.cell = to;
    ant.resting = 14;
    killIfSurrounded(to);
    to.neighbours().forEach(this::killIfSurrounded);
    return true;
  }

  private void killIfSurrounded(Cell cell) {
    Ant ant = occupants.get(cell);
    if (ant != null
        && cell.neighbours()
                .map(occupants::get)
                .filter(other -> other != null && other.colour != ant.colour)
                .count()
            >= 5) {
      occupants.remove(cell);
      ant.alive = false;
      food[indexOf(cell)] += ant.carrying ? 4 : 3;
    }
  }

  private static int indexOf(Cell cell) {
    return cell.y() * SIDE + cell.x();
  }
}
