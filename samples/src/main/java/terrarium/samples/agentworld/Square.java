package terrarium.samples.agentworld;

/**
 * A square, counted from where the agent began. Directions count clockwise from the way it first
 * faced.
 */
record Square(int x, int y) {
  static final int DIRECTIONS = 4;
  private static final int[] SINES = {0, 1, 0, -1};

  Square toward(int direction, int squares) {
    return new Square(
        x + squares * SINES[direction % DIRECTIONS],
        y + squares * SINES[(direction + 1) % DIRECTIONS]);
  }

  int stepsTo(Square other) {
    return Math.abs(x - other.x) + Math.abs(y - other.y);
  }

  /** The distance along the longer axis. */
  int rowsTo(Square other) {
    return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
  }

  /** How far another square lies in one direction. */
  int rowsTo(Square other, int direction) {
    return (other.x - x) * SINES[direction % DIRECTIONS]
        + (other.y - y) * SINES[(direction + 1) % DIRECTIONS];
  }
}
