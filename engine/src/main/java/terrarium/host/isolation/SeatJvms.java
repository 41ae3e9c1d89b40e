package terrarium.host.isolation;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.game.TimeLimits;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.java.PlayerCode;
import terrarium.host.process.Launch;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.player.Seat;

/** Seats a Java player in a JVM of its own, for each seat of each match. */
public final class SeatJvms implements Entrant.Launcher {
  private final PlayerCode code;
  private final List<String> gameJars;
  private final TimeOverrides limits;
  private final Launch launch;

  /**
   * Starts nothing yet.
   *
   * @param confine may put the JVM in a sandbox
   */
  public SeatJvms(
      PlayerCode code,
      Games games,
      TimeOverrides limits,
      int memoryMb,
      UnaryOperator<Launch> confine) {
    this.code = code;
    this.limits = limits;
    gameJars =
        games.jars().stream().map(jar -> jar.toAbsolutePath().normalize().toString()).toList();
    launch =
        confine.apply(
            new Launch(ChildJvm.command(SeatJvm.class, memoryMb), Path.of("").toAbsolutePath()));
  }

  @Override
  public boolean mayRemember() {
    return code.isAdapted();
  }

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    TimeLimits time = limits.applyTo(game.timeLimits(setup.settings()));
    return new SeatJvmController<>(
        launch,
        new SeatMessage.Begin(
            gameJars, game.name(), code, seat.number(), seat.settings().values(), time),
        game,
        seat);
  }
}
