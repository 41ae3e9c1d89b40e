package terrarium.games.slather;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * What a cell sees, packed into one long each. They are sorted, so that the order says nothing of
 * the cell's place, and made into records only if the player looks.
 */
final class Sightings<T> extends AbstractList<T> implements RandomAccess {
  private static final int OFFSET_BITS = 17;
  private static final int DIAMETER_BITS = 21;
  private static final int SPECIES_BITS = 8;

  /** The cell's own place, which only {@link CourseAdapter} passes on. */
  final int originX;

  final int originY;
  private final long[] packed;
  private final Unpacker<T> unpacker;
  private int size;
  private volatile boolean sorted;

  /** Makes something of one sighting. Its offset is in micrometres. */
  interface Unpacker<T> {
    T of(int dxUm, int dyUm, int diameterNm, int species);
  }

  private Sightings(int originX, int originY, int capacity, Unpacker<T> unpacker) {
    this.originX = originX;
    this.originY = originY;
    this.packed = new long[capacity];
    this.unpacker = unpacker;
  }

  static Sightings<SlatherView.Cell> ofCells(int originX, int originY, int capacity) {
    return new Sightings<>(
        originX,
        originY,
        capacity,
        (dx, dy, diameterNm, species) ->
            new SlatherView.Cell(inMm(dx), inMm(dy), diameterNm / Slather.NM_PER_MM, species));
  }

  static Sightings<SlatherView.Pheromone> ofPheromones(int capacity) {
    return new Sightings<>(
        0,
        0,
        capacity,
        (dx, dy, diameterNm, species) -> new SlatherView.Pheromone(inMm(dx), inMm(dy), species));
  }

  void put(long dx, long dy, int diameterNm, int species) {
    long offsets = ((dx + Slather.SIDE_UM / 2) << OFFSET_BITS) | (dy + Slather.SIDE_UM / 2);
    packed[size++] = (((offsets << DIAMETER_BITS) | diameterNm) << SPECIES_BITS) | species;
  }

  @Override
  public T get(int index) {
    return get(index, unpacker);
  }

  <R> R get(int index, Unpacker<R> form) {
    if (!sorted) {
      sortOnce();
    }
    long bits = packed[Objects.checkIndex(index, size)];
    return form.of(
        offsetUm(bits >>> OFFSET_BITS),
        offsetUm(bits),
        part(bits, SPECIES_BITS, DIAMETER_BITS),
        part(bits, 0, SPECIES_BITS));
  }

  @Override
  public int size() {
    return size;
  }

  private synchronized void sortOnce() {
    if (!sorted) {
      Arrays.sort(packed, 0, size);
      sorted = true;
    }
  }

  private static int offsetUm(long bits) {
    return part(bits, SPECIES_BITS + DIAMETER_BITS, OFFSET_BITS) - Slather.SIDE_UM / 2;
  }

  static double inMm(int micrometres) {
    return micrometres / (double) Slather.UM_PER_MM;
  }

  private static int part(long bits, int lowest, int count) {
    return (int) (bits >>> lowest) & ((1 << count) - 1);
  }
}
