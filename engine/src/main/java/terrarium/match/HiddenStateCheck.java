package terrarium.match;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import terrarium.game.Rng;
import terrarium.player.Seat;
import terrarium.world.FaultCause;

/**
 * Puts a sample of a seat's decisions to a fresh copy of its player, to see if it remembers
 * anything.
 */
final class HiddenStateCheck<V, A> {
  private final Function<Seat, Controller<V, A>> launcher;
  private final Seat seat;
  private final long seed;
  private long decisions;
  private long nextSample = 2;
  private @Nullable Rng streamBefore;

  HiddenStateCheck(Function<Seat, Controller<V, A>> launcher, Seat seat, long seed) {
    this.launcher = launcher;
    this.seat = seat;
    this.seed = seed;
  }

  /** Samples thin out by halves, and are odd and even by turns. */
  void beforeDecision() {
    streamBefore = null;
    if (++decisions == nextSample) {
      nextSample = 2 * nextSample + 1 - nextSample % 2;
      streamBefore = new Rng(0).continueFrom(seat.random());
    }
  }

  /**
   * A fault if this decision was sampled and a fresh player answers otherwise. It is found only
   * once.
   */
  @Nullable Fault afterDecision(V view, @Nullable A answer) {
    if (streamBefore == null) {
      return null;
    }
    String freshAnswer;
    Seat twin = new Seat(seat.number(), seed, note -> {}, seat.settings().values());
    try (Controller<V, A> fresh = launcher.apply(twin)) {
      fresh.start();
      twin.random().continueFrom(streamBefore);
      fresh.announce(view);
      A action = fresh.decide(view);
      if (Objects.equals(action, answer)) {
        return null;
      }
      freshAnswer = "answered " + action;
    } catch (Fault fault) {
      freshAnswer = "had a fault";
    }
    nextSample = 0;
    return new Fault(
        FaultCause.HIDDEN_STATE,
        "it answered "
            + answer
            + ",\nbut a fresh copy with the same view "
            + freshAnswer
            + ".\nKeep nothing between decisions, and take random numbers from the view's seed");
  }
}
