package terrarium.analysis.pictures;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The positions and ticks that have been seen, and the grid that suits them. Cells are a power of
 * two wide and start at 0, and each length of period divides the next. So what was counted on one
 * match's grid adds up exactly on the coarser grid of a whole tournament.
 */
final class Extent {
  record Grid(
      double cellSize,
      @Nullable List<Double> x,
      @Nullable List<Double> y,
      boolean whole,
      int period,
      int lastTick) {}

  private static final int MAX_CELLS_ACROSS = 40;
  private static final int MAX_PERIODS = 100;
  private static final int FINEST_LEVEL = -10;

  /** A position beyond this is taken for none, so that a cell's number fits a long. */
  static final double LIMIT = 1e12;

  private double minX = Double.POSITIVE_INFINITY;
  private double maxX = Double.NEGATIVE_INFINITY;
  private double minY = Double.POSITIVE_INFINITY;
  private double maxY = Double.NEGATIVE_INFINITY;
  private boolean whole = true;
  private int level = FINEST_LEVEL;
  private int lastTick;

  Extent(int lastTick) {
    this.lastTick = lastTick;
  }

  void include(double x, double y) {
    whole &= x == Math.rint(x) && y == Math.rint(y);
    if (x < minX || x > maxX || y < minY || y > maxY) {
      minX = Math.min(minX, x);
      maxX = Math.max(maxX, x);
      minY = Math.min(minY, y);
      maxY = Math.max(maxY, y);
      while (Math.max(cellOf(maxX) - cellOf(minX), cellOf(maxY) - cellOf(minY))
          >= MAX_CELLS_ACROSS) {
        level++;
      }
    }
  }

  void include(Extent other) {
    lastTick = Math.max(lastTick, other.lastTick);
    whole &= other.whole;
    if (other.hasPositions()) {
      include(other.minX, other.minY);
      include(other.maxX, other.maxY);
    }
  }

  /** Once all is included: cells smaller than the squares of a board would leave gaps. */
  void fitCellsToSquares() {
    level = whole ? Math.max(level, 0) : level;
  }

  /** A cell's side is 2 to this power. */
  int level() {
    return level;
  }

  long cellOf(double position) {
    return (long) Math.floor(Math.scalb(position, -level));
  }

  /** In ticks: 1, 5, 10, 50, 100 and so on. */
  int period() {
    int period = 1;
    for (int factor = 5; (long) period * MAX_PERIODS < lastTick; factor = 10 / factor) {
      period *= factor;
    }
    return period;
  }

  /** With periods of 50, the first is ticks 0 to 50, and the second 51 to 100. */
  int periodOf(int tick) {
    return Math.max(0, tick - 1) / period();
  }

  private boolean hasPositions() {
    return minX <= maxX;
  }

  Grid describe() {
    List<Double> x = hasPositions() ? List.of(minX, maxX) : null;
    List<Double> y = hasPositions() ? List.of(minY, maxY) : null;
    return new Grid(Math.scalb(1.0, level), x, y, whole, period(), lastTick);
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(lastTick);
    out.writeBoolean(whole);
    out.writeInt(level);
    for (double edge : new double[] {minX, maxX, minY, maxY}) {
      out.writeDouble(edge);
    }
  }

  static Extent read(ByteBuffer in) {
    Extent extent = new Extent(in.getInt());
    extent.whole = in.get() != 0;
    extent.level = in.getInt();
    extent.minX = in.getDouble();
    extent.maxX = in.getDouble();
    extent.minY = in.getDouble();
    extent.maxY = in.getDouble();
    return extent;
  }
}
