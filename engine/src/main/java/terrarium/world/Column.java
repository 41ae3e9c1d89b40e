package terrarium.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One integer per entity, for this tick and the one before. An absent entity's value is 0. */
public final class Column {
  private final Table table;
  private int[] now = new int[0];
  private int[] before = new int[0];

  /** A bit for each id that was given another value in this tick. */
  private long[] written = new long[0];

  /** A bit for each region of those words that has one, so that a large, quiet table is cheap. */
  private long regions;

  /** A region is 2 to this power of words. */
  private int regionShift;

  private boolean allWritten;

  Column(Table table) {
    this.table = table;
  }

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
    if (now[id] != value) {
      now[id] = value;
      written[id >>> 6] |= 1L << id;
      regions |= 1L << (id >>> 6 >>> regionShift);
      table.touch();
    }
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
    table.touch();
    return now;
  }

  /** As {@link #values}, for the tick before. */
  public int[] valuesBefore() {
    return before;
  }

  /** The lowest id, from this one on, whose value changed in this tick; -1 if there is none. */
  public int nextChanged(int from) {
    return isTouched() ? searchFrom(from) : -1;
  }

  private int searchFrom(int from) {
    for (int word = nextWrittenWord(from >>> 6); word >= 0; word = nextWrittenWord(word + 1)) {
      long mask = word == from >>> 6 ? -1L << from : -1L;
      for (long bits = writtenIn(word) & mask; bits != 0; bits &= bits - 1) {
        int id = (word << 6) + Long.numberOfTrailingZeros(bits);
        if (now[id] != before[id]) {
          return id;
        }
      }
    }
    return -1;
  }

  /** False only if no value changed in this tick. */
  @Internal
  public boolean isTouched() {
    return regions != 0 || allWritten;
  }

  /** A bit for each of the 64 ids from {@code 64 * word} on that may have changed in this tick. */
  @Internal
  public long writtenIn(int word) {
    return allWritten ? -1L >>> Math.max(0, ((word + 1) << 6) - now.length) : written[word];
  }

  /** The first word, from this one on, that may have such a bit; -1 if there is none. */
  @Internal
  public int nextWrittenWord(int from) {
    if (from >= written.length) {
      return -1;
    }
    long later = allWritten ? -1L : regions & (-1L << (from >>> regionShift));
    return later == 0 ? -1 : Math.max(from, Long.numberOfTrailingZeros(later) << regionShift);
  }

  void commit() {
    if (allWritten) {
      allWritten = false;
      System.arraycopy(now, 0, before, 0, now.length);
    }
    if (regions != 0) {
      commitWritten();
    }
  }

  private void commitWritten() {
    for (int word = nextWrittenWord(0); word >= 0; word = nextWrittenWord(word + 1)) {
      for (long bits = written[word]; bits != 0; bits &= bits - 1) {
        int id = (word << 6) + Long.numberOfTrailingZeros(bits);
        before[id] = now[id];
      }
      written[word] = 0;
    }
    regions = 0;
  }

  /** Takes the other's values for the first ids, which it has room for, and 0 for the rest. */
  void continueFrom(Column other, int count) {
    System.arraycopy(other.now, 0, now, 0, count);
    Arrays.fill(now, count, now.length, 0);
    valuesToRewrite();
  }

  void grow(int capacity) {
    now = Arrays.copyOf(now, capacity);
    before = Arrays.copyOf(before, capacity);
    written = Arrays.copyOf(written, (capacity + 63) >>> 6);
    while (written.length > Long.SIZE << regionShift) {
      regionShift++;
    }
    regions = 0;
    for (int word = 0; word < written.length; word++) {
      regions |= written[word] == 0 ? 0 : 1L << (word >>> regionShift);
    }
  }
}
