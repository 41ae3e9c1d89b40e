package terrarium.play;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.JavaLauncher;
import terrarium.host.isolation.SeatMessage;
import terrarium.host.isolation.ServedSeat;
import terrarium.host.java.PlayerCode;
import terrarium.host.pool.Message;
import terrarium.match.Entrant;

/**
 * The pool's side of one match. It writes the worker's output, and gives a confined worker what
 * that cannot get by itself: plain players' code, and the decisions of the other players, whose
 * sandboxes cannot be started from inside one.
 */
final class SeatRelay implements Message.Listener, AutoCloseable {
  record CodeWanted(int player) implements Message {}

  record Code(PlayerCode code) implements Message {}

  /** A seat is known by a handle, since the check for hidden state seats a second copy. */
  record Open(int handle, int player, SeatMessage.NewSeat seat) implements Message {}

  record Begin(int handle, SeatMessage call) implements Message {}

  record Finish(int handle) implements Message {}

  record Answered(SeatMessage.Answer answer) implements Message {}

  record Close(int handle) implements Message {}

  private final Game<?, ?> game;
  private final Setup setup;
  private final Map<Integer, Entrant> players;
  private final OutputStream out;
  private final Map<Integer, ServedSeat<?, ?>> seats = new HashMap<>();

  /** The worker is told of no player but these, which are by their index in the roster. */
  SeatRelay(Game<?, ?> game, Setup setup, Map<Integer, Entrant> players, OutputStream out) {
    this.game = game;
    this.setup = setup;
    this.players = players;
    this.out = out;
  }

  static Optional<PlayerCode> plainCodeOf(Entrant entrant) {
    return entrant.launcher() instanceof JavaLauncher java ? java.plainCode() : Optional.empty();
  }

  @Override
  public @Nullable Message hear(Message message) throws IOException {
    if (message instanceof Message.Output output) {
      out.write(output.bytes());
      out.flush();
    } else if (message instanceof CodeWanted wanted) {
      return new Code(plainCodeOf(requireNonNull(players.get(wanted.player()))).orElseThrow());
    } else if (message instanceof Open open) {
      seats.put(open.handle(), serve(game, open));
    } else if (message instanceof Begin begin) {
      requireNonNull(seats.get(begin.handle())).begin(begin.call());
    } else if (message instanceof Finish finish) {
      return new Answered(requireNonNull(seats.get(finish.handle())).finish());
    } else if (message instanceof Close close) {
      requireNonNull(seats.remove(close.handle())).close();
    }
    return null;
  }

  private <V, A> ServedSeat<V, A> serve(Game<V, A> rules, Open open) {
    Entrant.Launcher launcher =
        requireNonNull(requireNonNull(players.get(open.player())).launcher());
    return new ServedSeat<>(
        rules,
        open.seat(),
        seat -> launcher.launch(rules, setup, seat),
        launcher::asNoted,
        progress -> {});
  }

  @Override
  public void close() {
    seats.values().forEach(ServedSeat::close);
  }
}
