package terrarium.host.isolation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.java.LoaderPool;
import terrarium.host.java.StopTimeout;
import terrarium.match.Fault;

/** A JVM that runs one seat of one match, guarded and timed just as a shared one would run it. */
public final class SeatJvm<V, A> {
  /**
   * A quarter of a second to heed a stop. After that, ending this JVM costs no other seat anything.
   */
  private static final int SAMPLES_BEFORE_HALTING = 10;

  private final MessagePipe match;
  private final ServedSeat<V, A> served;

  private SeatJvm(MessagePipe match, Games games, Game<V, A> game, SeatMessage.Begin begin) {
    this.match = match;
    LoaderPool loaders = new LoaderPool(begin.code(), games.adapters(game), TimeOverrides.NONE);
    served =
        new ServedSeat<>(
            game,
            begin.seat(),
            seat ->
                loaders.launchAlone(
                    game,
                    seat,
                    begin.limits(),
                    new StopTimeout(SAMPLES_BEFORE_HALTING, this::halt)),
            text -> text,
            text -> send(new SeatMessage.Progress(text)));
  }

  /** Takes the jars of outside games. */
  public static void main(String[] args) {
    Games games = Games.including(Stream.of(args).map(Path::of).toList());
    try {
      MessagePipe match = ChildJvm.pipeToParent();
      SeatMessage.Begin begin = (SeatMessage.Begin) match.receive(SeatMessage.class);
      new SeatJvm<>(match, games, games.named(begin.game()), begin).serve();
    } catch (IOException matchIsOver) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve() throws IOException {
    while (true) {
      served.begin(match.receive(SeatMessage.class));
      send(served.finish());
    }
  }

  private void send(SeatMessage message) {
    try {
      match.send(SeatMessage.class, message);
    } catch (IOException matchIsOver) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void halt(Fault fault) {
    send(served.answer(null, fault));
    Runtime.getRuntime().halt(0);
  }
}
