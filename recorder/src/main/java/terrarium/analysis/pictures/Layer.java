package terrarium.analysis.pictures;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * What one map shows: a kind of event, or a kind of entity.
 *
 * @param highlighted whether it is an event that the viewer's timeline shows
 * @param owned whether the game tells whose they are
 * @param subject the kind whose ids the tallies hold; empty if there is none
 * @param unit that of x and y
 */
record Layer(
    String name, boolean event, boolean highlighted, boolean owned, String subject, String unit) {
  void write(DataOutput out) throws IOException {
    StoredText.write(name, out);
    out.writeBoolean(event);
    out.writeBoolean(highlighted);
    out.writeBoolean(owned);
    StoredText.write(subject, out);
    StoredText.write(unit, out);
  }

  static Layer read(ByteBuffer in) {
    return new Layer(
        StoredText.read(in),
        in.get() != 0,
        in.get() != 0,
        in.get() != 0,
        StoredText.read(in),
        StoredText.read(in));
  }
}
