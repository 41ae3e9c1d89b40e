package terrarium.replay.codec;

import java.util.Arrays;

/** A growing list of ints that is used again and again. */
final class IntList {
  private int[] values = new int[64];
  private int size;

  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  void addAll(IntList others) {
    if (size + others.size > values.length) {
      values = Arrays.copyOf(values, 2 * (size + others.size));
    }
    for (int i = 0; i < others.size; i++) {
      values[size + i] = others.values[i];
    }
    size += others.size;
  }

  int get(int index) {
    return values[index];
  }

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  boolean sameAs(IntList others) {
    return Arrays.equals(values, 0, size, others.values, 0, others.size);
  }
}
