package terrarium.games.slather;

import static terrarium.games.slather.Slather.SIDE_UM;

import java.util.Arrays;
import terrarium.world.Field;

/** Points of the torus in square buckets, each with an id and a species. */
final class SpatialIndex {
  private static final int BUCKET_UM = 2000;
  private static final int ACROSS = SIDE_UM / BUCKET_UM;

  /** A point is four integers: x, y, id and species. */
  private static final int WIDTH = 4;

  private final int[][] buckets = new int[ACROSS * ACROSS][0];
  private final int[] sizes = new int[buckets.length];
  private int total;
  private int[] found = new int[WIDTH];

  void add(int x, int y, int id, int species) {
    int bucket = bucketOf(x, y);
    int end = sizes[bucket];
    if (end == buckets[bucket].length) {
      buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * end + 2 * WIDTH);
    }
    int[] points = buckets[bucket];
    points[end] = x;
    points[end + 1] = y;
    points[end + 2] = id;
    points[end + 3] = species;
    sizes[bucket] += WIDTH;
    total += WIDTH;
    if (found.length <= total) {
      found = Arrays.copyOf(found, 2 * total);
    }
  }

  /**
   * Removes the point at exactly this place, and returns its id; {@link Field#NONE} if there is
   * none.
   */
  int remove(int x, int y) {
    int bucket = bucketOf(x, y);
    int[] points = buckets[bucket];
    for (int i = sizes[bucket] - WIDTH; i >= 0; i -= WIDTH) {
      if (points[i] == x && points[i + 1] == y) {
        int id = points[i + 2];
        sizes[bucket] -= WIDTH;
        total -= WIDTH;
        System.arraycopy(points, sizes[bucket], points, i, WIDTH);
        return id;
      }
    }
    return Field.NONE;
  }

  /**
   * Finds each point within a range, once, and returns how many there are. They last until the next
   * search.
   */
  int search(int x, int y, int rangeUm) {
    long squaredRange = (long) rangeUm * rangeUm;
    int firstColumn = Torus.wrap(x - rangeUm) / BUCKET_UM;
    int firstRow = Torus.wrap(y - rangeUm) / BUCKET_UM;
    int columns = bucketsSpanned(x, rangeUm);
    int end = 0;
    for (int row = firstRow, rows = bucketsSpanned(y, rangeUm); rows > 0; rows--, row = next(row)) {
      for (int column = firstColumn, left = columns; left > 0; left--, column = next(column)) {
        int[] points = buckets[row * ACROSS + column];
        for (int i = 0, size = sizes[row * ACROSS + column]; i < size; i += WIDTH) {
          int dx = Torus.offset(x, points[i]);
          int dy = Torus.offset(y, points[i + 1]);
          // Writing every point and keeping some is quicker than a branch that cannot be guessed.
          found[end] = dx;
          found[end + 1] = dy;
          found[end + 2] = points[i + 2];
          found[end + 3] = points[i + 3];
          end += WIDTH & (int) ~((squaredRange - (long) dx * dx - (long) dy * dy) >> 63);
        }
      }
    }
    return end / WIDTH;
  }

  int dx(int match) {
    return found[match * WIDTH];
  }

  int dy(int match) {
    return found[match * WIDTH + 1];
  }

  int id(int match) {
    return found[match * WIDTH + 2];
  }

  int species(int match) {
    return found[match * WIDTH + 3];
  }

  private static int bucketsSpanned(int centre, int rangeUm) {
    return Math.min(
        ACROSS,
        Math.floorDiv(centre + rangeUm, BUCKET_UM)
            - Math.floorDiv(centre - rangeUm, BUCKET_UM)
            + 1);
  }

  private static int next(int line) {
    return line + 1 == ACROSS ? 0 : line + 1;
  }

  private static int bucketOf(int x, int y) {
    return y / BUCKET_UM * ACROSS + x / BUCKET_UM;
  }
}
