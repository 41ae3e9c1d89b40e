package terrarium.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One integer per entity, for this tick and the one before. An absent entity's value is 0. */
public final class Column {
  private int[] now = new int[0];
  private int[] before = new int[0];
  private long[] written = new long[0];

  // The words of written that may have a bit set, so that a large table with few changes is cheap.
  private int firstWord = Integer.MAX_VALUE;
  private int lastWord = -1;

  private boolean allWritten;

  Column() {}

  public int get(int id) {
    return now[id];
  }

  /** The value at the end of the tick before. */
  public int before(int id) {
    return before[id];
  }

  public boolean isSet(int id) {
    return now[id] != 0;
  }

  public void set(int id, int value) {
    now[id] = value;
    written[id >>> 6] |= 1L << id;
    firstWord = Math.min(firstWord, id >>> 6);
    lastWord = Math.max(lastWord, id >>> 6);
  }

  public void set(int id, boolean value) {
    set(id, value ? 1 : 0);
  }

  public void set(int id, @Nullable Enum<?> choice) {
    set(id, choice == null ? Field.NONE : choice.ordinal());
  }

  public void add(int id, int amount) {
    set(id, now[id] + amount);
  }

  /** The values of the first {@code count} ids, in an array that the caller may keep. */
  public int[] snapshot(int count) {
    return Arrays.copyOf(now, count);
  }

  /** The values themselves, for loops that only read. Valid until the table next grows. */
  public int[] values() {
    return now;
  }

  /** The values themselves, for a loop that changes most of them. Leave absent entities at 0. */
  public int[] valuesToRewrite() {
    allWritten = true;
    return now;
  }

  /** As {@link #values}, for the tick before. */
  public int[] valuesBefore() {
    return before;
  }

  /** The lowest id, from this one on, whose value changed in this tick; -1 if there is none. */
  public int nextChanged(int from) {
    if (allWritten) {
      return nextDifferent(from);
    }
    return from >>> 6 <= lastWord ? nextWrittenAndDifferent(from) : -1;
  }

  private int nextDifferent(int from) {
    for (int id = from; id < now.length; id++) {
      if (now[id] != before[id]) {
        return id;
      }
    }
    return -1;
  }

  private int nextWrittenAndDifferent(int from) {
    int start = Math.max(from >>> 6, firstWord);
    long mask = start == from >>> 6 ? -1L << from : -1L;
    for (int word = start; word <= lastWord; word++, mask = -1L) {
      for (long bits = written[word] & mask; bits != 0; bits &= bits - 1) {
        int id = (word << 6) + Long.numberOfTrailingZeros(bits);
        if (now[id] != before[id]) {
          return id;
        }
      }
    }
    return -1;
  }

  void commit() {
    if (allWritten) {
      allWritten = false;
      System.arraycopy(now, 0, before, 0, now.length);
    }
    if (lastWord >= 0) {
      commitWritten();
    }
  }

  private void commitWritten() {
    for (int word = firstWord; word <= lastWord; word++) {
      long bits = written[word];
      if (bits != 0) {
        int first = (word << 6) + Long.numberOfTrailingZeros(bits);
        int end = (word << 6) + Long.SIZE - Long.numberOfLeadingZeros(bits);
        System.arraycopy(now, first, before, first, end - first);
        written[word] = 0;
      }
    }
    firstWord = Integer.MAX_VALUE;
    lastWord = -1;
  }

  void grow(int capacity) {
    now = Arrays.copyOf(now, capacity);
    before = Arrays.copyOf(before, capacity);
    written = Arrays.copyOf(written, (capacity + 63) >>> 6);
  }
}
