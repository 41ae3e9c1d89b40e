package terrarium.host.process;

import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.clock.TimeOverrides;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.player.Seat;

/** Seats a program, as a new process for each seat of each match. */
public record ProgramLauncher(Launch launch, TimeOverrides limits) implements Entrant.Launcher {
  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    return new ProcessController<>(
        launch,
        new Protocol<>(game, seat),
        seat,
        limits.applyTo(game.timeLimits(setup.settings())));
  }
}
