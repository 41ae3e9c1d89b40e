package terrarium.samples.agentworld;

import java.util.BitSet;

/** A set of squares, several times as fast as a hash set. */
final class SquareSet {
  /** No grid is this wide, so no square is this far from the start. */
  private static final int REACH = 512;

  private final BitSet bits = new BitSet();
  private int size;

  /** Returns whether it is new. */
  boolean add(Square square) {
    boolean isNew = !contains(square);
    bits.set(indexOf(square));
    size += isNew ? 1 : 0;
    return isNew;
  }

  boolean contains(Square square) {
    return bits.get(indexOf(square));
  }

  void clear() {
    bits.clear();
    size = 0;
  }

  int size() {
    return size;
  }

  private static int indexOf(Square square) {
    return Math.floorMod(square.y(), 2 * REACH) * 2 * REACH + Math.floorMod(square.x(), 2 * REACH);
  }
}
