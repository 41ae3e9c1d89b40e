package terrarium.host.isolation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Rng;
import terrarium.match.Controller;
import terrarium.match.Fault;
import terrarium.match.Notebook;
import terrarium.player.Note;
import terrarium.player.Seat;

/**
 * Runs one seat for a match that is in another JVM, where a {@link RemoteController} stands for it.
 */
public final class ServedSeat<V, A> implements AutoCloseable {
  private final Game<V, A> game;
  private final ValueCodec codec;
  private final UnaryOperator<String> asNoted;
  private final Consumer<String> progress;
  private final List<Note> notes = new ArrayList<>();
  private final Seat seat;
  private final Controller<V, A> player;
  private long notedBytes;
  private long reportedState;
  private @Nullable V view;
  private SeatMessage.@Nullable End end;

  /**
   * Launches the player.
   *
   * @param asNoted as its launcher's
   */
  public ServedSeat(
      Game<V, A> game,
      SeatMessage.NewSeat given,
      Function<Seat, Controller<V, A>> launcher,
      UnaryOperator<String> asNoted,
      Consumer<String> progress) {
    this.game = game;
    this.asNoted = asNoted;
    this.progress = progress;
    codec = new ValueCodec(game.getClass().getClassLoader());
    reportedState = given.randomState();
    seat = new Seat(given.number(), reportedState, this::note, given.settings());
    player = launcher.apply(seat);
  }

  /** Lets a player that runs elsewhere again begin to think. */
  @SuppressWarnings("unchecked") // The match sends only its game's views.
  public void begin(SeatMessage message) throws IOException {
    if (!(message instanceof SeatMessage.Call call)) {
      end = (SeatMessage.End) message;
      return;
    }
    if (call.randomState() != reportedState) {
      seat.random().continueFrom(new Rng(call.randomState()));
    }
    if (player instanceof RemoteController<V, A> remote) {
      // It would only encode the view again.
      remote.callWith(call.view());
      return;
    }
    view = (V) codec.decode(Object.class, call.view());
    if (view != null) {
      player.announce(view);
    }
  }

  /** The answer to the call that was begun. */
  public SeatMessage.Answer finish() {
    try {
      if (end != null) {
        player.end(Collections.unmodifiableList(end.scores()));
      } else if (player instanceof RemoteController<V, A> remote) {
        return answer(remote.awaitAnswer(), null);
      } else if (view == null) {
        player.start();
      } else {
        return answer(player.decide(view), null);
      }
      return answer(null, null);
    } catch (Fault fault) {
      return answer(null, fault);
    }
  }

  synchronized SeatMessage.Answer answer(@Nullable A action, @Nullable Fault fault) {
    Object offer = seat.takeOffer();
    List<Note> written = List.copyOf(notes);
    notes.clear();
    notedBytes = 0;
    reportedState = seat.random().state();
    return new SeatMessage.Answer(
        codec.encode(game.actionType(), action),
        codec.encode(game.actionType(), game.actionType().isInstance(offer) ? offer : null),
        fault == null ? null : fault.faultCause(),
        fault == null ? "" : asNoted.apply(String.valueOf(fault.getMessage())),
        written,
        reportedState,
        seat.settings().read(),
        player.timeUsed());
  }

  /** Notes past the quota are cut to just past it, which has the same effect. */
  private synchronized void note(Note note) {
    String whole = asNoted.apply(note.text());
    String text = whole.substring(0, Math.min(whole.length(), Notebook.QUOTA_BYTES + 1));
    if (note.type() == Note.Type.PROGRESS) {
      progress.accept(text);
    } else if (notedBytes <= Notebook.QUOTA_BYTES) {
      notes.add(new Note(note.type(), text, note.numbers()));
      notedBytes += Notebook.bytesOf(notes.get(notes.size() - 1));
    }
  }

  @Override
  public void close() {
    player.close();
  }
}
