package terrarium.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Something that happened in a tick: one stored integer for each field of its kind. */
public final class Event {
  private final EventKind kind;
  private final int[] values;

  public Event(EventKind kind, int... values) {
    if (values.length != kind.fields().size()) {
      throw new IllegalArgumentException(
          "event " + kind.name() + " takes " + kind.fields().size() + " values");
    }
    for (int i = 0; i < values.length; i++) {
      if (!kind.fields().get(i).allows(values[i])) {
        throw new IllegalArgumentException(
            kind.name() + "." + kind.fields().get(i).name() + " cannot be " + values[i]);
      }
    }
    this.kind = kind;
    this.values = values.clone();
  }

  public EventKind kind() {
    return kind;
  }

  public boolean is(EventKind other) {
    return kind.name().equals(other.name());
  }

  public int get(int fieldIndex) {
    return values[fieldIndex];
  }

  public int get(Field field) {
    return values[indexOf(field)];
  }

  /** A field's value as {@link Field#valueOf} gives it, under this event's own labels. */
  public @Nullable Object value(Field field) {
    int index = indexOf(field);
    return kind.fields().get(index).valueOf(values[index]);
  }

  private int indexOf(Field field) {
    for (int i = 0; i < values.length; i++) {
      if (kind.fields().get(i).name().equals(field.name())) {
        return i;
      }
    }
    throw new IllegalArgumentException("event " + kind.name() + " has no field " + field.name());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Event event && is(event.kind) && Arrays.equals(values, event.values);
  }

  @Override
  public int hashCode() {
    return 31 * kind.name().hashCode() + Arrays.hashCode(values);
  }

  /** The kind's sentence, filled in. */
  @Override
  public String toString() {
    String text = kind.text();
    for (Field field : kind.fields()) {
      text = text.replace("{" + field.name() + "}", field.format(value(field)).replace('_', ' '));
    }
    return text;
  }
}
