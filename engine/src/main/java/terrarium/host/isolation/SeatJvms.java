package terrarium.host.isolation;

import java.nio.file.Path;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.java.PlayerCode;
import terrarium.host.process.Launch;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.player.Seat;

/** Seats a Java player in a JVM of its own, for each seat of each match. */
public record SeatJvms(PlayerCode code, Launch launch, TimeOverrides limits, SpareJvms spares)
    implements Entrant.Launcher {
  /** How to start such a JVM, with no sandbox. */
  public static Launch launchOf(Games games, int memoryMb) {
    return new Launch(JvmCommand.ofSeat(games, memoryMb), Path.of("").toAbsolutePath());
  }

  @Override
  public boolean mayRemember() {
    return code.isAdapted();
  }

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    SeatMessage.Begin begin =
        new SeatMessage.Begin(
            game.name(),
            code,
            SeatMessage.NewSeat.of(seat),
            limits.applyTo(game.timeLimits(setup.settings())));
    return new RemoteController<>(
        game,
        seat,
        new SeatJvmLink(spares.take(launch), begin, seat, () -> spares.noteFinished(launch)));
  }
}
