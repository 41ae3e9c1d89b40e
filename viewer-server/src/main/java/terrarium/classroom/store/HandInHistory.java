package terrarium.classroom.store;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * When a group's versions came, and when each was made active.
 *
 * @param events the latest activation first
 */
public record HandInHistory(String owner, List<Event> events) {
  /** A version, with one of its activations if it has any. */
  public record Event(
      int version, HandIn.State state, long receivedAt, @Nullable Long activatedAt) {}

  /**
   * Null if none was. A withdrawn or refused version never was, unless it is the one that is kept.
   */
  public @Nullable Integer activeAt(long time, @Nullable Integer kept) {
    return events.stream()
        .filter(
            event ->
                event.activatedAt() != null && event.activatedAt() <= time && canPlay(event, kept))
        .map(Event::version)
        .findFirst()
        .orElse(null);
  }

  boolean canPlay(int version, @Nullable Integer kept) {
    return events.stream().anyMatch(event -> event.version() == version && canPlay(event, kept));
  }

  private static boolean canPlay(Event event, @Nullable Integer kept) {
    return event.state() == HandIn.State.ACCEPTED || Objects.equals(kept, event.version());
  }

  boolean hadRefusalBy(long time) {
    return events.stream()
        .anyMatch(event -> event.state() == HandIn.State.REFUSED && event.receivedAt() <= time);
  }
}
