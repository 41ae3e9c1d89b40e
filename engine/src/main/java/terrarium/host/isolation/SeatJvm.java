package terrarium.host.isolation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Rng;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.java.LoaderPool;
import terrarium.host.java.StopTimeout;
import terrarium.match.Controller;
import terrarium.match.Fault;
import terrarium.match.Notebook;
import terrarium.player.Note;
import terrarium.player.Seat;

/** A JVM that runs one seat of one match, guarded and timed just as a shared one would run it. */
public final class SeatJvm<V, A> {
  /**
   * A quarter of a second to heed a stop. After that, ending this JVM costs no other seat anything.
   */
  private static final int SAMPLES_BEFORE_HALTING = 10;

  private final MessagePipe match;
  private final Game<V, A> game;
  private final Seat seat;
  private final Controller<V, A> player;
  private long reportedState;

  private SeatJvm(MessagePipe match, Games games, Game<V, A> game, SeatMessage.Begin begin) {
    this.match = match;
    this.game = game;
    match.knowClassesOf(game);
    seat = new Seat(begin.seat(), 0, this::pass, begin.settings());
    player =
        new LoaderPool(begin.code(), games.adapters(game), TimeOverrides.NONE)
            .launch(
                game, seat, begin.limits(), new StopTimeout(SAMPLES_BEFORE_HALTING, this::halt));
  }

  public static void main(String[] args) {
    MessagePipe match = MessagePipe.toParent();
    try {
      SeatMessage.Begin begin = (SeatMessage.Begin) match.receive(SeatMessage.class);
      Games games = Games.including(begin.gameJars().stream().map(Path::of).toList());
      new SeatJvm<>(match, games, games.named(begin.game()), begin).serve();
    } catch (IOException matchIsOver) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve() throws IOException {
    match.send(SeatMessage.class, new SeatMessage.Ready(), true);
    while (true) {
      SeatMessage message = match.receive(SeatMessage.class);
      try {
        if (message instanceof SeatMessage.End end) {
          player.end(Collections.unmodifiableList(end.scores()));
          answer(null, null);
        } else {
          answer(call((SeatMessage.Call) message), null);
        }
      } catch (Fault fault) {
        answer(null, fault);
      }
    }
  }

  @SuppressWarnings("unchecked") // The match sends only its game's views.
  private @Nullable A call(SeatMessage.Call call) throws Fault, IOException {
    if (call.randomState() != reportedState) {
      seat.random().continueFrom(new Rng(call.randomState()));
    }
    V view = (V) match.decode(Object.class, call.view());
    if (view == null) {
      player.start();
      return null;
    }
    return player.decide(view);
  }

  private void answer(@Nullable A action, @Nullable Fault fault) throws IOException {
    Object offer = seat.takeOffer();
    reportedState = seat.random().state();
    match.send(
        SeatMessage.class,
        new SeatMessage.Answer(
            match.encode(game.actionType(), action),
            match.encode(game.actionType(), game.actionType().isInstance(offer) ? offer : null),
            fault == null ? null : fault.faultCause(),
            fault == null ? "" : String.valueOf(fault.getMessage()),
            reportedState,
            seat.settings().read()),
        true);
  }

  /** A note past the quota is cut to just past it, which has the same effect. */
  private void pass(Note note) {
    String text =
        note.text().substring(0, Math.min(note.text().length(), Notebook.QUOTA_BYTES + 1));
    try {
      match.send(
          SeatMessage.class,
          new SeatMessage.Noted(new Note(note.type(), text, note.numbers())),
          note.type() == Note.Type.PROGRESS);
    } catch (IOException matchIsOver) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void halt(Fault fault) {
    try {
      answer(null, fault);
    } catch (IOException ignored) {
      // The match is over.
    }
    Runtime.getRuntime().halt(0);
  }
}
