package terrarium.classroom.api;

import terrarium.replay.Remark;

/**
 * A remark on a practice match or a shared replay.
 *
 * @param removable whether the caller may take it back
 */
public record RemarkAnswer(
    int tick, String text, String by, String entity, String id, boolean removable) {
  @Override
  public String toString() {
    return new Remark(tick, text, by, entity).toString();
  }
}
