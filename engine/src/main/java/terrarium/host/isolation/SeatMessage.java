package terrarium.host.isolation;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.game.TimeLimits;
import terrarium.host.java.PlayerCode;
import terrarium.match.TimeUsed;
import terrarium.player.Note;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/**
 * What passes between a match and a seat that is elsewhere. Views and actions travel already
 * encoded.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public sealed interface SeatMessage {
  /** All that a {@link Seat} is, before its player has started. */
  record NewSeat(int number, long randomState, Map<String, String> settings) {
    public static NewSeat of(Seat seat) {
      return new NewSeat(seat.number(), seat.random().state(), seat.settings().values());
    }
  }

  /** The first message to a seat's own JVM. */
  record Begin(String game, PlayerCode code, NewSeat seat, TimeLimits limits)
      implements SeatMessage {}

  /**
   * A call of the player: {@code start}, which has no view, and then {@code act}.
   *
   * @param randomState of the seat's stream, which the check for hidden state may set
   */
  record Call(byte[] view, long randomState) implements SeatMessage {}

  /** The call of the player's {@code end}. */
  record End(List<@Nullable Integer> scores) implements SeatMessage {}

  record Progress(String text) implements SeatMessage {}

  /** The end of a call, with its fault if there was one. */
  record Answer(
      byte[] action,
      byte[] offer,
      @Nullable FaultCause cause,
      String message,
      List<Note> notes,
      long randomState,
      List<String> settingsRead,
      @Nullable TimeUsed timeUsed)
      implements SeatMessage {}
}
