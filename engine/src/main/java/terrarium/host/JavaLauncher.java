package terrarium.host;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.host.java.PlayerCode;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.player.Seat;

/** Seats a Java player from this JVM, and knows whether a confined worker could seat it too. */
public final class JavaLauncher implements Entrant.Launcher {
  private final Entrant.Launcher launcher;
  private final boolean isStranger;
  private final Supplier<Optional<PlayerCode>> checker;
  private boolean isChecked;
  private @Nullable PlayerCode plainCode;

  JavaLauncher(
      Entrant.Launcher launcher, boolean isStranger, Supplier<Optional<PlayerCode>> checker) {
    this.launcher = launcher;
    this.isStranger = isStranger;
    this.checker = checker;
  }

  JavaLauncher wrapped(UnaryOperator<Entrant.Launcher> wrapper) {
    return new JavaLauncher(wrapper.apply(launcher), isStranger, checker);
  }

  /** Whether it runs only in a sandbox. */
  public boolean isStranger() {
    return isStranger;
  }

  /** Empty unless the player is plain. */
  public synchronized Optional<PlayerCode> plainCode() {
    if (!isChecked) {
      plainCode = checker.get().orElse(null);
      isChecked = true;
    }
    return Optional.ofNullable(plainCode);
  }

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    return launcher.launch(game, setup, seat);
  }

  @Override
  public boolean mayRemember() {
    return launcher.mayRemember();
  }

  @Override
  public String asNoted(String text) {
    return launcher.asNoted(text);
  }
}
