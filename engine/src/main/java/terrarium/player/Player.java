package terrarium.player;

import java.util.List;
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

  /**
   * Called once when the match is over, if the player is still in it. It may take as long as one
   * decision. Its notes are kept, and nothing that it does changes the match or counts as a fault.
   *
   * @param scores by seat, with null for a seat that has none
   */
  default void end(List<@Nullable Integer> scores) {}
}
