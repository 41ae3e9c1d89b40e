package terrarium.classroom.api;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A round. Only the instructor is told its progress and messages. */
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
