package terrarium.host.java;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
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
 * Seats a Java player in this JVM. Most of the cost of a new copy of its classes is the JVM's
 * compiling it all over again, so copies are kept for later seats. A plain player has no threads,
 * so the seats of one match take turns with a single copy.
 */
public final class LoaderPool implements Entrant.Launcher {
  private final PlayerCode code;
  private final List<Adapter> adapters;
  private final TimeOverrides limits;
  private final Deque<SeatLoader> idle = new ArrayDeque<>();
  private final List<Loan> loans = new ArrayList<>();
  private BooleanSupplier plainCheck = () -> false;
  private @Nullable Boolean isPlain;

  /** A copy, and how many seats of one thread are using it. */
  private static final class Loan {
    final SeatLoader loader;
    final Thread thread = Thread.currentThread();
    int seats;
    boolean isQuiet = true;

    Loan(SeatLoader loader) {
      this.loader = loader;
    }
  }

  public LoaderPool(PlayerCode code, List<Adapter> adapters, TimeOverrides limits) {
    this.code = code;
    this.adapters = adapters;
    this.limits = limits;
  }

  /** Takes over a copy of the classes in which no code has run, if there is one. */
  public synchronized LoaderPool startingWith(@Nullable SeatLoader loaded) {
    Optional.ofNullable(loaded).ifPresent(idle::push);
    return this;
  }

  /**
   * For code that has not been checked. It is asked once, when a second seat could share a copy.
   */
  public synchronized LoaderPool plainIf(BooleanSupplier check) {
    plainCheck = check;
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
    Loan loan = borrow(game);
    Controller<V, A> direct =
        new DirectController<>(() -> game.playerType().cast(instantiate(loan.loader)), seat);
    return new GuardedController<>(
        direct, seat, loan.loader, time, stopTimeout, sharing, isQuiet -> release(loan, isQuiet));
  }

  private synchronized Loan borrow(Game<?, ?> game) {
    Loan loan =
        loans.stream()
            .filter(each -> each.thread.equals(Thread.currentThread()))
            .filter(each -> mayTakeTurns() && each.loader.suitsSeveralSeats())
            .findFirst()
            .orElseGet(() -> newLoan(game));
    loan.seats++;
    return loan;
  }

  private boolean mayTakeTurns() {
    if (isPlain == null) {
      isPlain = code.isPlain() || plainCheck.getAsBoolean();
    }
    return isPlain && code.classes().isReusable();
  }

  private Loan newLoan(Game<?, ?> game) {
    Loan loan =
        new Loan(
            idle.isEmpty()
                ? code.classes().newLoader(code.resourceRoots(), code.resources(), game)
                : idle.pop());
    loans.add(loan);
    return loan;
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

  private synchronized void release(Loan loan, boolean isQuiet) {
    loan.isQuiet &= isQuiet;
    if (--loan.seats > 0) {
      return;
    }
    loans.remove(loan);
    SeatLoader loader = loan.loader;
    if (code.classes().isReusable() && loan.isQuiet && loader.reset()) {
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
