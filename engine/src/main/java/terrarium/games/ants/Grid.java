package terrarium.games.ants;

import java.util.Arrays;
import java.util.stream.IntStream;
import terrarium.games.ants.AntsSchema.Ground;
import terrarium.world.Column;
import terrarium.world.World;

/**
 * The cells, ringed with rock. Each has a place, numbered so that a neighbour is a fixed offset
 * away, and a word of bits for all that can be sensed there, so that any sense is one mask.
 */
final class Grid {
  private static final int MARKER_BITS = (1 << Ants.MARKERS) - 1;
  // Red's bit; black's is the next.
  private static final int ANT = 1 << (2 * Ants.MARKERS);
  private static final int CARRIER = ANT << 2;
  private static final int HILL = CARRIER << 2;
  private static final int FOOD = HILL << 2;
  private static final int ROCK = FOOD << 1;
  private static final int OBSTACLE = ROCK | ANT | (ANT << 1);

  /** By direction, and then again, so that a direction can be added to without wrapping. */
  final int[] offsets;

  final int[] senses;
  private final int[] cellAt;
  private final int stride;
  private final CellColumns cells;
  private final Column scores;

  Grid(Terrain terrain, World world) {
    cells = new CellColumns(world);
    scores = world.scores();
    stride = terrain.width() + 3;
    int[] once = {1, stride, stride - 1, -1, -stride, 1 - stride};
    offsets = IntStream.range(0, 2 * once.length).map(i -> once[i % once.length]).toArray();
    senses = new int[stride * (terrain.height() + 3)];
    cellAt = new int[senses.length];
    Arrays.fill(senses, ROCK);
    cells.table.add(terrain.cells().length() - 1);
    for (int cell = 0; cell < terrain.cells().length(); cell++) {
      lay(cell, cell % terrain.width(), cell / terrain.width(), terrain.cells().charAt(cell));
    }
  }

  private void lay(int cell, int x, int y, char symbol) {
    Ground ground =
        switch (symbol) {
          case Terrain.ROCK -> Ground.ROCK;
          case Terrain.RED_HILL -> Ground.RED_HILL;
          case Terrain.BLACK_HILL -> Ground.BLACK_HILL;
          default -> Ground.CLEAR;
        };
    cells.table.add(cell);
    cells.x.set(cell, x);
    cells.y.set(cell, y);
    cells.ground.set(cell, ground);
    int place = placeOf(cell);
    cellAt[place] = cell;
    senses[place] =
        ground == Ground.ROCK ? ROCK : ground == Ground.CLEAR ? 0 : HILL << cells.hillOf(cell);
    if (Character.isDigit(symbol)) {
      addFood(place, symbol - '0');
    }
  }

  int placeOf(int cell) {
    int y = cells.y.get(cell);
    return (y + 1) * stride - (y >> 1) + cells.x.get(cell) + 1;
  }

  int x(int place) {
    return cells.x.get(cellAt[place]);
  }

  int y(int place) {
    return cells.y.get(cellAt[place]);
  }

  /** The bits of which any one makes the condition true for this colour. */
  static int mask(Instruction.Condition condition, int marker, int colour) {
    int foe = 1 - colour;
    return switch (condition) {
      case FRIEND -> ANT << colour;
      case FOE -> ANT << foe;
      case FRIEND_WITH_FOOD -> CARRIER << colour;
      case FOE_WITH_FOOD -> CARRIER << foe;
      case FOOD -> FOOD;
      case ROCK -> ROCK;
      case MARKER -> 1 << (marker + colour * Ants.MARKERS);
      case FOE_MARKER -> MARKER_BITS << (foe * Ants.MARKERS);
      case HOME -> HILL << colour;
      case FOE_HOME -> HILL << foe;
    };
  }

  boolean isBlocked(int place) {
    return (senses[place] & OBSTACLE) != 0;
  }

  boolean hasFood(int place) {
    return (senses[place] & FOOD) != 0;
  }

  void occupy(int place, int colour, boolean carrying) {
    vacate(place);
    senses[place] |= (carrying ? ANT | CARRIER : ANT) << colour;
  }

  void vacate(int place) {
    senses[place] &= ~(3 * (ANT | CARRIER));
  }

  /** Whether the ant that stands here has a foe on any side. */
  boolean hasFoeBeside(int place) {
    int around =
        senses[place + 1]
            | senses[place - 1]
            | senses[place + stride]
            | senses[place - stride]
            | senses[place + stride - 1]
            | senses[place - stride + 1];
    return (around & ~senses[place] & (3 * ANT)) != 0;
  }

  /** Whether an ant stands here with enough foes around it to die. */
  boolean isSurrounded(int place) {
    int own = senses[place] & (3 * ANT);
    int foes = 0;
    for (int direction = 0; own != 0 && direction < Ants.DIRECTIONS; direction++) {
      foes += Integer.bitCount(senses[place + offsets[direction]] & (own ^ (3 * ANT)));
    }
    return foes >= Ants.FOES_TO_KILL;
  }

  void setMarker(int place, int colour, int bit, boolean on) {
    int sensed = on ? senses[place] | bit : senses[place] & ~bit;
    if (sensed != senses[place]) {
      senses[place] = sensed;
      cells.markers[colour].set(cellAt[place], (sensed >> (colour * Ants.MARKERS)) & MARKER_BITS);
    }
  }

  void addFood(int place, int amount) {
    int cell = cellAt[place];
    cells.food.add(cell, amount);
    senses[place] = cells.food.isSet(cell) ? senses[place] | FOOD : senses[place] & ~FOOD;
    if (cells.hillOf(cell) >= 0) {
      scores.add(cells.hillOf(cell), amount);
    }
  }
}
