package terrarium.host.process;

import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.match.Fault;
import terrarium.player.Seat;
import tools.jackson.databind.JsonNode;

/** Stands for a program that answers every request with the same line. */
public final class FixedReply implements Entrant.Launcher {
  private final JsonNode reply;

  public FixedReply(String line) {
    reply = Protocol.replyIn(line);
  }

  public boolean isReply() {
    return reply != null;
  }

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    Protocol<V, A> protocol = new Protocol<>(game, seat);
    return new Controller<>() {
      @Override
      public void start() {}

      @Override
      public A decide(V view) throws Fault {
        return protocol.accept(reply);
      }

      @Override
      public void close() {}
    };
  }
}
