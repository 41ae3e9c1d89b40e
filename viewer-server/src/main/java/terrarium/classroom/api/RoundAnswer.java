package terrarium.classroom.api;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A round. Only the instructor is told its progress and messages.
 *
 * @param state freezing while it waits for earlier hand-ins to be checked. Groups see only open,
 *     closed or published
 * @param versions by group, the one that plays, or would if it were frozen now. A group sees only
 *     its own until the round is published
 * @param entries by group, and for a group only its own
 * @param parameters its settings, until it is published, unless they are hidden
 * @param tournament its folder, once the caller may look at results
 * @param messages why it stopped, and any warnings
 */
public record RoundAnswer(
    String name,
    @Nullable Instant deadline,
    State state,
    Map<String, Integer> versions,
    Map<String, EntryAnswer> entries,
    @Nullable List<Map<String, String>> parameters,
    @Nullable String tournament,
    @Nullable Long played,
    @Nullable Long matches,
    @Nullable List<String> messages) {
  /** To a group, a round is closed from its deadline or freezing until it is published. */
  public enum State {
    OPEN,
    CLOSED,
    FREEZING,
    RUNNING,
    STOPPED,
    FINISHED,
    PUBLISHED
  }

  public boolean underWay() {
    return state == State.FREEZING || state == State.RUNNING;
  }
}
