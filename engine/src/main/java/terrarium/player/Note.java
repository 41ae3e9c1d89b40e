package terrarium.player;

import java.util.List;

/** One piece of a seat's private material. */
public record Note(Type type, String text, List<Float> numbers) {

  /** The kinds of note, numbered as in the replay format. */
  public enum Type {
    LOG,
    FAULT,
    MARK,
    POINT,
    LINE,
    CIRCLE,
    LABEL,
    SOURCE,
    /** Never stored. */
    PROGRESS
  }

  public Note {
    numbers = List.copyOf(numbers);
  }

  public Note(Type type, String text) {
    this(type, text, List.of());
  }
}
