package terrarium.games.lunch;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import terrarium.games.lunch.LunchView.Animal;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.util.RawValue;

/** Where one species is at one tick. It makes an animal's record only when a player looks at it. */
final class Sightings extends AbstractList<Animal> implements RandomAccess {
  private final int[] ids;
  private final int[] x;
  private final int[] y;
  private @Nullable RawValue json;

  Sightings(int[] ids, int[] x, int[] y) {
    this.ids = ids;
    this.x = x;
    this.y = y;
  }

  @Override
  public Animal get(int index) {
    int id = ids[index];
    return new Animal(id, Point.ofMillimetres(x[id], y[id]));
  }

  @Override
  public int size() {
    return ids.length;
  }

  /**
   * What Jackson would write for the records. That was most of the cost of a program's seat, so it
   * is written once for all seats, and straight from the millimetres.
   */
  @JsonValue
  RawValue json() {
    if (json == null) {
      StringBuilder text = new StringBuilder(64 * ids.length).append('[');
      for (int id : ids) {
        text.append(id == ids[0] ? "{\"id\":" : ",{\"id\":").append(id);
        appendMetres(text.append(",\"position\":{\"x\":"), x[id]);
        appendMetres(text.append(",\"y\":"), y[id]);
        text.append("}}");
      }
      json = new RawValue(new SerializedString(text.append(']').toString()));
    }
    return json;
  }

  private static void appendMetres(StringBuilder text, int millimetres) {
    int rest = Math.abs(millimetres) % Lunch.MM_PER_METRE;
    text.append(millimetres < 0 ? "-" : "").append(Math.abs(millimetres) / Lunch.MM_PER_METRE);
    text.append('.');
    do {
      text.append((char) ('0' + rest / 100));
      rest = rest % 100 * 10;
    } while (rest > 0);
  }
}
