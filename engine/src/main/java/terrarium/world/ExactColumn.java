package terrarium.world;

/** A double per entity, held as the two halves of its bits. */
public final class ExactColumn {
  private final Column high;
  private final Column low;

  ExactColumn(Column high, Column low) {
    this.high = high;
    this.low = low;
  }

  public double get(int id) {
    return join(high.get(id), low.get(id));
  }

  public double before(int id) {
    return join(high.before(id), low.before(id));
  }

  public void set(int id, double value) {
    long bits = Double.doubleToLongBits(value);
    high.set(id, (int) (bits >> 32));
    low.set(id, (int) bits);
  }

  private static double join(int high, int low) {
    return Double.longBitsToDouble(((long) high << 32) | Integer.toUnsignedLong(low));
  }
}
