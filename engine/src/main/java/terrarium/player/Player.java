package terrarium.player;

import org.jspecify.annotations.Nullable;

/**
 * Plays one seat of one match. A player has a public constructor without arguments.
 *
 * @param <V> what it is shown, which it may keep: views never change
 * @param <A> what it answers
 */
public interface Player<V, A> {

  /** Called once, before the first decision. */
  default void start(Seat seat) {}

  /** Decides. Null does nothing, and so does an exception, which is recorded as a fault. */
  @Nullable A act(V view);
}
