package terrarium.games.agentworld;

import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.world.Field;

/** Who stands where. */
final class Grid {
  /** Up to so many, version 2 of the rules draws the squares that version 1 does. */
  private static final int BLIND_DRAWS = 64;

  private final int width;
  private final int height;
  private final @Nullable PositionColumns[] kinds;
  private final int[] ids;

  private final EmptySquares empty;
  private final long blindDraws;

  Grid(int width, int height, int rulesVersion) {
    empty = new EmptySquares(width * height);
    blindDraws = rulesVersion == 1 ? Long.MAX_VALUE : BLIND_DRAWS;
    this.width = width;
    this.height = height;
    kinds = new PositionColumns[width * height];
    ids = new int[kinds.length];
  }

  boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  boolean isEmpty(int x, int y) {
    return contains(x, y) && kinds[y * width + x] == null;
  }

  /** The id of the one of this kind that stands there, or {@link Field#NONE}. */
  int idAt(PositionColumns kind, int x, int y) {
    return contains(x, y) && kind.equals(kinds[y * width + x]) ? ids[y * width + x] : Field.NONE;
  }

  void put(PositionColumns kind, int id, int x, int y) {
    kinds[y * width + x] = kind;
    ids[y * width + x] = id;

    empty.remove(y * width + x);
    kind.table.add(id);
    kind.x.set(id, x);
    kind.y.set(id, y);
  }

  void lift(PositionColumns kind, int id) {
    int square = kind.y.get(id) * width + kind.x.get(id);
    kinds[square] = null;
    empty.add(square);
  }

  void step(PositionColumns kind, int id, Direction way) {
    lift(kind, id);
    put(kind, id, kind.x.get(id) + way.dx, kind.y.get(id) + way.dy);
  }

  /** There must be an empty square. */
  void putAnywhere(PositionColumns kind, int id, Rng random) {
    int square = random.nextInt(kinds.length);
    for (long draws = 1; kinds[square] != null; draws++) {
      square = draws < blindDraws ? random.nextInt(kinds.length) : empty.any(random);
    }
    put(kind, id, square % width, square / width);
  }
}
