package terrarium.host.isolation;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.game.TimeLimits;
import terrarium.host.java.PlayerCode;
import terrarium.player.Note;
import terrarium.world.FaultCause;

/** What passes between a match and a seat's own JVM. Views and actions travel already encoded. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
sealed interface SeatMessage {
  /** The first message to the seat. */
  record Begin(
      List<String> gameJars,
      String game,
      PlayerCode code,
      int seat,
      Map<String, String> settings,
      TimeLimits limits)
      implements SeatMessage {}

  /** The seat's first, sent before any of the player's code has run. */
  record Ready() implements SeatMessage {}

  /**
   * A call of the player: {@code start} at first, and then {@code act}.
   *
   * @param randomState of the seat's stream, which the check for hidden state may set
   */
  record Call(byte[] view, long randomState) implements SeatMessage {}

  /** The call of the player's {@code end}. */
  record End(List<@Nullable Integer> scores) implements SeatMessage {}

  record Noted(Note note) implements SeatMessage {}

  /** The end of a call, with its fault if there was one. */
  record Answer(
      byte[] action,
      byte[] offer,
      @Nullable FaultCause cause,
      String message,
      long randomState,
      List<String> settingsRead)
      implements SeatMessage {}
}
