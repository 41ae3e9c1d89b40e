package terrarium.cli.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.process.Protocol;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.match.Fault;
import terrarium.player.Seat;
import tools.jackson.databind.JsonNode;

/**
 * The seats of one match that Python plays, in the player protocol. All that are asked at the same
 * moment get their requests in one message, and have no time limit.
 */
final class CallersSeats implements Entrant.Launcher {
  private final Caller caller;
  private final boolean refusesBadReplies;
  private final ByteArrayOutputStream requests = new ByteArrayOutputStream();
  private Supplier<String> scores = () -> "[]";

  /** A reply that cannot be used either ends the match with its reason, or is the seat's fault. */
  CallersSeats(Caller caller, boolean refusesBadReplies) {
    this.caller = caller;
    this.refusesBadReplies = refusesBadReplies;
  }

  Entrant entrant(String name) {
    return new Entrant(name, name, Entrant.Origin.SUPPLIED, this);
  }

  /** Has each message tell the scores so far. */
  void reportScores(Supplier<String> json) {
    scores = json;
  }

  /** A second copy of a function would share its globals, so the check could prove nothing. */
  @Override
  public boolean mayRemember() {
    return true;
  }

  private void add(Seat seat, byte[] request) {
    requests.writeBytes(
        ((requests.size() == 0 ? "{\"type\":\"turn\",\"requests\":[[" : ",[") + seat.number() + ",")
            .getBytes(UTF_8));
    requests.writeBytes(request);
    requests.write(']');
  }

  private void sendRequests() {
    if (requests.size() > 0) {
      requests.writeBytes(("],\"scores\":" + scores.get() + "}\n").getBytes(UTF_8));
      caller.send(requests.toByteArray());
      requests.reset();
    }
  }

  private JsonNode nextReply() {
    return requireNonNull(Protocol.replyIn(caller.readLine()));
  }

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    Protocol<V, A> protocol = new Protocol<>(game, seat);
    return new Controller<>() {
      private long asked;

      @Override
      public void start() {
        add(seat, protocol.start());
      }

      @Override
      public void announce(V view) {
        add(seat, protocol.decide(++asked, view));
      }

      @Override
      public @Nullable A decide(V view) throws Fault {
        sendRequests();
        JsonNode reply = nextReply();
        while (Protocol.asksToSimulate(reply)) {
          caller.send((new String(protocol.simulate(reply), UTF_8) + "\n").getBytes(UTF_8));
          reply = nextReply();
        }

        try {
          return protocol.accept(reply);
        } catch (Fault fault) {
          if (refusesBadReplies) {
            throw new InputException("seat " + seat.number() + ": " + fault.getMessage(), fault);
          }
          throw fault;
        }
      }

      @Override
      public void close() {}
    };
  }
}
