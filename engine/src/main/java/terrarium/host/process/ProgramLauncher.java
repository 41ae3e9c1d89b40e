package terrarium.host.process;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.clock.TimeOverrides;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.player.Seat;

/** Seats a program, as a new process for each seat of each match. */
public final class ProgramLauncher implements Entrant.Launcher {
  private final Supplier<Launch> finder;
  private final TimeOverrides limits;
  private @Nullable Launch launch;

  /** The finder is asked once, and only if this JVM seats the program. */
  public ProgramLauncher(Supplier<Launch> finder, TimeOverrides limits) {
    this.finder = finder;
    this.limits = limits;
  }

  private synchronized Launch command() {
    if (launch == null) {
      launch = finder.get();
    }
    return launch;
  }

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    return new ProcessController<>(
        command(),
        new Protocol<>(game, seat),
        seat,
        limits.applyTo(game.timeLimits(setup.settings())));
  }

  @Override
  public boolean isProgram() {
    return true;
  }
}
