package terrarium.host.java;

import java.io.IOException;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Setup;
import terrarium.game.TimeLimits;
import terrarium.host.clock.TimeOverrides;
import terrarium.host.java.runtime.SeatLoader;
import terrarium.match.Controller;
import terrarium.match.DirectController;
import terrarium.match.Entrant;
import terrarium.player.Adapter;
import terrarium.player.Seat;

/**
 * Seats a Java player in this JVM. It keeps the copies of the player's classes that seats have
 * finished with, because most of the cost of a new copy is the JVM's compiling it all over again.
 */
public final class LoaderPool implements Entrant.Launcher {
  private final PlayerCode code;
  private final List<Adapter> adapters;
  private final TimeOverrides limits;
  private final Deque<SeatLoader> idle = new ConcurrentLinkedDeque<>();

  public LoaderPool(PlayerCode code, List<Adapter> adapters, TimeOverrides limits) {
    this.code = code;
    this.adapters = adapters;
    this.limits = limits;
  }

  /** Takes over a copy of the classes in which no code has run, if there is one. */
  public LoaderPool startingWith(@Nullable SeatLoader loaded) {
    Optional.ofNullable(loaded).ifPresent(idle::push);
    return this;
  }

  @Override
  public boolean mayRemember() {
    return code.isAdapted();
  }

  @Override
  public <V, A> Controller<V, A> launch(Game<V, A> game, Setup setup, Seat seat) {
    return launch(
        game, seat, limits.applyTo(game.timeLimits(setup.settings())), StopTimeout.GIVE_UP, code);
  }

  /** For a JVM that has no other seat. */
  public <V, A> Controller<V, A> launchAlone(
      Game<V, A> game, Seat seat, TimeLimits time, StopTimeout stopTimeout) {
    return launch(game, seat, time, stopTimeout, null);
  }

  private <V, A> Controller<V, A> launch(
      Game<V, A> game,
      Seat seat,
      TimeLimits time,
      StopTimeout stopTimeout,
      @Nullable PlayerCode sharing) {
    SeatLoader loader =
        Objects.requireNonNullElseGet(
            idle.poll(),
            () -> code.classes().newLoader(code.resourceRoots(), code.resources(), game));
    loader.runtime().begin(seat);
    Controller<V, A> direct =
        new DirectController<>(() -> game.playerType().cast(instantiate(loader)), seat);
    return new GuardedController<>(
        direct, seat, loader, time, stopTimeout, sharing, isQuiet -> release(loader, isQuiet));
  }

  private Object instantiate(ClassLoader loader) throws ReflectiveOperationException {
    var constructor = loader.loadClass(code.mainClass()).getDeclaredConstructor();
    constructor.setAccessible(true);
    Object player = constructor.newInstance();
    return adapters.stream()
        .filter(adapter -> adapter.foreignType().isInstance(player))
        .findFirst()
        .<Object>map(adapter -> adapter.adapt(player))
        .orElse(player);
  }

  private void release(SeatLoader loader, boolean isQuiet) {
    if (code.classes().isReusable() && isQuiet && loader.reset()) {
      idle.push(loader);
      return;
    }
    try {
      loader.close();
    } catch (IOException ignored) {
      // It had only resources open, for reading.
    }
  }
}
