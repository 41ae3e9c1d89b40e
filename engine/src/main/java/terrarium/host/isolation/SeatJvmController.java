package terrarium.host.isolation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Rng;
import terrarium.game.TimeLimits;
import terrarium.host.process.Launch;
import terrarium.match.Controller;
import terrarium.match.Fault;
import terrarium.player.Note;
import terrarium.player.Seat;

/** Runs a Java player in a {@link SeatJvm}. */
final class SeatJvmController<V, A> implements Controller<V, A> {
  /**
   * The seat's JVM keeps the real limits. These wider ones are for a player that has subverted
   * that, and they also pay for the JVM's start, its compiler and its garbage.
   */
  private static final double SPARE_FACTOR = 3;

  private static final double SPARE_SECONDS = 20;

  private final Launch launch;
  private final SeatMessage.Begin begin;
  private final Game<V, A> game;
  private final Seat seat;
  private @Nullable ChildJvm jvm;

  SeatJvmController(Launch launch, SeatMessage.Begin begin, Game<V, A> game, Seat seat) {
    this.launch = launch;
    this.begin = begin;
    this.game = game;
    this.seat = seat;
  }

  @Override
  public void start() throws Fault {
    TimeLimits limits = begin.limits();
    ChildJvm started =
        new ChildJvm(
            launch,
            new TimeLimits(
                SPARE_FACTOR * (limits.bankSeconds() + SPARE_SECONDS),
                SPARE_FACTOR * limits.hangSeconds() + SPARE_SECONDS,
                limits.countsCoresOnce()));
    jvm = started;
    started.pipe.knowClassesOf(game);
    try {
      started.startClock();
      started.pipe.send(SeatMessage.class, begin, true);
      started.pipe.receive(SeatMessage.class);
    } catch (IOException e) {
      throw started.failure("the JVM of seat " + seat.number() + " did not start");
    }
    call(null);
  }

  @Override
  public @Nullable A decide(V view) throws Fault {
    return call(view);
  }

  @Override
  public void end(List<@Nullable Integer> scores) throws Fault {
    exchange(new SeatMessage.End(scores));
  }

  private @Nullable A call(@Nullable V view) throws Fault {
    byte[] encoded = requireNonNull(jvm).pipe.encode(Object.class, view);
    return exchange(new SeatMessage.Call(encoded, seat.random().state()));
  }

  private @Nullable A exchange(SeatMessage request) throws Fault {
    ChildJvm child = requireNonNull(jvm);
    child.startClock();
    try {
      child.pipe.send(SeatMessage.class, request, true);
      while (true) {
        SeatMessage message = child.pipe.receive(SeatMessage.class);
        if (message instanceof SeatMessage.Answer answer) {
          return accept(answer, child.pipe);
        }
        if (!(message instanceof SeatMessage.Noted noted) || !isWhole(noted.note())) {
          throw new IOException("not a seat's message");
        }
        seat.write(noted.note());
      }
    } catch (IOException e) {
      throw child.ending();
    } finally {
      child.stopClock();
    }
  }

  /** What a player's JVM sends is the player's to forge. */
  private static boolean isWhole(@Nullable Note note) {
    return note != null
        && note.type() != null
        && note.text() != null
        && note.type() != Note.Type.FAULT;
  }

  private @Nullable A accept(SeatMessage.Answer answer, MessagePipe pipe)
      throws Fault, IOException {
    seat.random().continueFrom(new Rng(answer.randomState()));
    Stream.ofNullable(answer.settingsRead())
        .flatMap(List::stream)
        .filter(Objects::nonNull)
        .forEach(seat.settings()::markRead);
    A offer = pipe.decode(game.actionType(), answer.offer());
    if (offer != null) {
      seat.offer(offer);
    }
    if (answer.cause() != null) {
      throw new Fault(answer.cause(), answer.message());
    }
    return pipe.decode(game.actionType(), answer.action());
  }

  @Override
  public void close() {
    if (jvm != null) {
      jvm.close();
      jvm = null;
    }
  }
}
