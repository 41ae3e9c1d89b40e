package terrarium.classroom.api;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.store.Practice;

/**
 * A practice match. It has a replay once it has begun, and results once it has finished.
 *
 * @param state queued, playing, finished or failed
 * @param ahead while it is queued, how many will start before it
 * @param problem why it failed
 */
public record PracticeAnswer(
    long id,
    String group,
    Instant at,
    String seed,
    Map<String, String> parameters,
    List<Practice.Seat> players,
    Practice.State state,
    @Nullable Integer ahead,
    @Nullable String replay,
    @Nullable List<String> seats,
    @Nullable List<@Nullable Integer> scores,
    @Nullable List<Integer> faults,
    @Nullable String problem,
    List<RemarkAnswer> remarks) {
  public boolean hasEnded() {
    return state == Practice.State.FINISHED || state == Practice.State.FAILED;
  }
}
