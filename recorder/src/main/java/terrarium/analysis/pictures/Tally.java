package terrarium.analysis.pictures;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import terrarium.world.Field;

/**
 * How often something happened in one match, and the first time.
 *
 * @param entity the id of the entity concerned that time, or {@link Field#NONE}
 */
record Tally(long count, int tick, int entity) {
  static final int BYTES = Long.BYTES + 2 * Integer.BYTES;

  /** The order in which tallies are added makes no difference. */
  Tally plus(Tally other) {
    Tally first = tick < other.tick || (tick == other.tick && entity < other.entity) ? this : other;
    return new Tally(count + other.count, first.tick, first.entity);
  }

  void write(DataOutput out) throws IOException {
    out.writeLong(count);
    out.writeInt(tick);
    out.writeInt(entity);
  }

  static Tally read(ByteBuffer in) {
    return new Tally(in.getLong(), in.getInt(), in.getInt());
  }
}
