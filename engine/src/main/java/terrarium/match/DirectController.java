package terrarium.match;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import terrarium.player.Player;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/** Calls a Java player on the match's own thread, and turns what it throws into faults. */
public final class DirectController<V, A> implements Controller<V, A> {
  private final Callable<? extends Player<V, A>> factory;
  private final Seat seat;
  private @Nullable Player<V, A> player;

  public DirectController(Callable<? extends Player<V, A>> factory, Seat seat) {
    this.factory = factory;
    this.seat = seat;
  }

  @Override
  public void start() throws Fault {
    try {
      player = factory.call();
      player.start(seat);
    } catch (Throwable thrown) {
      throw fault(thrown, FaultCause.FAILED_START);
    }
  }

  @Override
  public @Nullable A decide(V view) throws Fault {
    try {
      return requireNonNull(player).act(view);
    } catch (Throwable thrown) {
      throw fault(
          thrown,
          thrown instanceof StackOverflowError ? FaultCause.STACK_OVERFLOW : FaultCause.EXCEPTION);
    }
  }

  @Override
  public void end(List<@Nullable Integer> scores) throws Fault {
    try {
      requireNonNull(player).end(scores);
    } catch (Throwable thrown) {
      throw fault(thrown, FaultCause.EXCEPTION);
    }
  }

  /**
   * Any seat of this JVM may be holding the memory that ran out, so that is no fault of this one.
   */
  private Fault fault(Throwable thrown, FaultCause cause) {
    if ((thrown instanceof InvocationTargetException ? thrown.getCause() : thrown)
        instanceof OutOfMemoryError full) {
      close();
      throw full;
    }
    return new Fault(cause, StackTraces.describe(thrown));
  }

  @Override
  public void close() {
    player = null;
  }
}
