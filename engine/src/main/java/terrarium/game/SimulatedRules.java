package terrarium.game;

/**
 * Rules that a player's {@link terrarium.player.Simulation} can run. It calls these methods between
 * ticks, when the world's tick is already the coming one.
 */
public interface SimulatedRules<V, A> extends Rules {

  /** What the seat is shown for the coming tick. It must change nothing. */
  V view(int seat);

  /**
   * New rules in another arena, with a copy of all that these keep outside their world, such as
   * random streams. The caller then makes that arena's world the same as this one.
   */
  SimulatedRules<V, A> copyIn(Arena<V, A> other);

  /** Whether a seat that is given no action keeps its action rows from the tick before. */
  default boolean repeatsAction(int seat) {
    return true;
  }
}
