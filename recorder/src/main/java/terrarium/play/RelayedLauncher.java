package terrarium.play;

import java.util.concurrent.atomic.AtomicInteger;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.isolation.RemoteController;
import terrarium.host.isolation.SeatMessage;
import terrarium.host.pool.Worker;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.player.Seat;

/** Seats a player in a confined worker by way of the {@link SeatRelay} on the pool's side. */
record RelayedLauncher(Worker worker, int player, boolean mayRemember) implements Entrant.Launcher {
  private static final AtomicInteger HANDLES = new AtomicInteger();

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    int handle = HANDLES.incrementAndGet();
    worker.tell(new SeatRelay.Open(handle, player, SeatMessage.NewSeat.of(seat)));
    return new RemoteController<>(
        game,
        seat,
        new RemoteController.Link() {
          @Override
          public void send(SeatMessage call) {
            worker.tell(new SeatRelay.Begin(handle, call));
          }

          @Override
          public SeatMessage.Answer receive() {
            return worker.ask(new SeatRelay.Finish(handle), SeatRelay.Answered.class).answer();
          }

          @Override
          public void close() {
            worker.tell(new SeatRelay.Close(handle));
          }
        });
  }
}
