package terrarium.replay;

/**
 * A person's comment on a tick.
 *
 * @param by whatever name its writer gave; may be empty
 * @param entity such as {@code person:2}; empty if it is about the tick as a whole
 */
public record Remark(int tick, String text, String by, String entity) {
  public static final int MAX_IN_A_REPLAY = 1000;
  private static final int MAX_TEXT_CHARS = 2000;
  private static final int MAX_NAME_CHARS = 100;

  /** Throws an {@link IllegalArgumentException} that says which limit is passed. */
  public Remark {
    if (text.length() > MAX_TEXT_CHARS
        || by.length() > MAX_NAME_CHARS
        || entity.length() > MAX_NAME_CHARS) {
      throw new IllegalArgumentException(
          "a remark may have " + MAX_TEXT_CHARS + " characters, and a name " + MAX_NAME_CHARS);
    }
  }

  @Override
  public String toString() {
    return "tick "
        + tick
        + (entity.isEmpty() ? "" : ", " + entity)
        + (by.isEmpty() ? "" : ", by " + by)
        + ": "
        + text;
  }
}
