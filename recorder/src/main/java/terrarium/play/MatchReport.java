package terrarium.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.match.TimeUsed;
import terrarium.replay.Outcome;

/**
 * What came of a match that was to be recorded.
 *
 * @param outcome null if the match was lost, and has no replay
 * @param loss why it was lost
 * @param unreadSettings each as {@code NAME.KEY}
 */
public record MatchReport(
    @Nullable Outcome outcome, String loss, List<String> unreadSettings, List<SeatReport> seats) {
  /**
   * What a replay's summary does not say of a seat.
   *
   * @param firstFault its message, or nothing
   */
  public record SeatReport(String firstFault, @Nullable TimeUsed timeUsed) {}

  static MatchReport lost(String cause) {
    return new MatchReport(null, cause, List.of(), List.of());
  }
}
