package terrarium.classroom.store;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A practice match.
 *
 * @param request its {@link Request}, as JSON
 */
public record Practice(
    long id,
    String owner,
    long at,
    String request,
    State state,
    @Nullable String problem,
    long diskBytes) {
  /** How far it has come. */
  public enum State {
    QUEUED,
    PLAYING,
    FINISHED,
    FAILED
  }

  /**
   * A listed player.
   *
   * @param version of the group of that name; null for a built-in
   */
  public record Seat(String name, @Nullable Integer version) {}

  /** What was asked for. A file's parameter has the file's name. */
  public record Request(List<Seat> players, Map<String, String> parameters, long seed) {
    /** Two versions of one group are told apart, since results go by name. */
    public String seatNameOf(Seat seat) {
      return players.stream()
              .anyMatch(other -> other.name().equals(seat.name()) && !other.equals(seat))
          ? seat.name() + "-v" + seat.version()
          : seat.name();
    }
  }

  public Request asked() {
    return ClassDatabase.JSON.readValue(request, Request.class);
  }
}
