package terrarium.host.isolation;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Rng;
import terrarium.match.Controller;
import terrarium.match.Fault;
import terrarium.match.TimeUsed;
import terrarium.player.Note;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/** The match's side of a seat that is elsewhere. A {@link ServedSeat} is the other. */
public final class RemoteController<V, A> implements Controller<V, A> {
  /** The way to the seat. */
  public interface Link {
    /** Does not wait for the answer. If it fails, {@link #receive} tells. */
    void send(SeatMessage call);

    SeatMessage.Answer receive() throws Fault;

    void close();
  }

  private final Game<V, A> game;
  private final Seat seat;
  private final Link link;
  private final ValueCodec codec;
  private @Nullable TimeUsed timeUsed;

  public RemoteController(Game<V, A> game, Seat seat, Link link) {
    this.game = game;
    this.seat = seat;
    this.link = link;
    codec = new ValueCodec(game.getClass().getClassLoader());
  }

  @Override
  public void start() throws Fault {
    call(null);
    awaitAnswer();
  }

  @Override
  public void announce(V view) {
    call(view);
  }

  @Override
  public @Nullable A decide(V view) throws Fault {
    return awaitAnswer();
  }

  @Override
  public void end(List<@Nullable Integer> scores) throws Fault {
    link.send(new SeatMessage.End(scores));
    awaitAnswer();
  }

  private void call(@Nullable V view) {
    callWith(codec.encode(Object.class, view));
  }

  void callWith(byte[] encodedView) {
    link.send(new SeatMessage.Call(encodedView, seat.random().state()));
  }

  @Nullable A awaitAnswer() throws Fault {
    SeatMessage.Answer answer = link.receive();
    try {
      if (!isWhole(answer)) {
        throw new IOException();
      }
      answer.notes().forEach(seat::write);
      answer.settingsRead().forEach(seat.settings()::markRead);
      seat.random().continueFrom(new Rng(answer.randomState()));
      timeUsed = answer.timeUsed();
      A offer = codec.decode(game.actionType(), answer.offer());
      if (offer != null) {
        seat.offer(offer);
      }
      if (answer.cause() != null) {
        throw new Fault(answer.cause(), answer.message());
      }
      return codec.decode(game.actionType(), answer.action());
    } catch (IOException e) {
      throw new Fault(FaultCause.EXIT, "its JVM sent what is no answer, and was ended");
    }
  }

  /** What a player's JVM sends is the player's to forge. */
  private static boolean isWhole(SeatMessage.Answer answer) {
    return answer.notes() != null
        && answer.notes().stream()
            .allMatch(
                note ->
                    note != null
                        && note.type() != null
                        && note.text() != null
                        && note.type() != Note.Type.FAULT)
        && answer.settingsRead() != null
        && answer.settingsRead().stream().allMatch(Objects::nonNull);
  }

  @Override
  public @Nullable TimeUsed timeUsed() {
    return timeUsed;
  }

  @Override
  public void close() {
    link.close();
  }
}
