package terrarium.world;

import java.util.List;

/**
 * A kind of thing that happens in a tick.
 *
 * @param text a sentence in which {@code {field}} stands for that field's value
 * @param onTimeline whether it is rare and telling enough to be marked in the viewer's timeline
 */
public record EventKind(String name, List<Field> fields, String text, boolean onTimeline) {
  public EventKind {
    fields = List.copyOf(fields);
    for (Field field : fields) {
      if (field.width() != 1) {
        throw new IllegalArgumentException("event " + name + " cannot hold an exact field");
      }
    }
  }

  /** An everyday event. */
  public static EventKind of(String name, String text, Field... fields) {
    return new EventKind(name, List.of(fields), text, false);
  }

  /** An event that the timeline marks. */
  public static EventKind highlight(String name, String text, Field... fields) {
    return new EventKind(name, List.of(fields), text, true);
  }
}
