package terrarium.games.agentworld;

import java.util.List;

/** The four directions, clockwise, which is also the order in which predators break ties. */
enum Direction {
  UP(0, -1),
  RIGHT(1, 0),
  DOWN(0, 1),
  LEFT(-1, 0);

  static final List<Direction> ALL = List.of(values());

  final int dx;
  final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  Direction turned(int quarters) {
    return ALL.get(Math.floorMod(ordinal() + quarters, ALL.size()));
  }
}
