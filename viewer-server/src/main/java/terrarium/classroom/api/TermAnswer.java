package terrarium.classroom.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The published rounds.
 *
 * @param results by group, and then by round
 */
public record TermAnswer(List<String> rounds, Map<String, Map<String, Result>> results) {
  /** As in the round's own standings. */
  public record Result(
      @Nullable Integer version, String status, @Nullable Number rank, @Nullable Number mean) {}
}
