package terrarium.games.agentworld;

import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.world.Field;

/** Who stands where. */
final class Grid {
  private final int width;
  private final int height;
  private final @Nullable PositionColumns[] kinds;
  private final int[] ids;

  Grid(int width, int height) {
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

    kind.table.add(id);
    kind.x.set(id, x);
    kind.y.set(id, y);
  }

  void lift(PositionColumns kind, int id) {
    kinds[kind.y.get(id) * width + kind.x.get(id)] = null;
  }

  void step(PositionColumns kind, int id, Direction way) {
    lift(kind, id);
    put(kind, id, kind.x.get(id) + way.dx, kind.y.get(id) + way.dy);
  }

  /** There must be an empty square. */
  void putAnywhere(PositionColumns kind, int id, Rng random) {
    int square = random.nextInt(kinds.length);
    while (kinds[square] != null) {
      square = random.nextInt(kinds.length);
    }
    put(kind, id, square % width, square / width);
  }
}
