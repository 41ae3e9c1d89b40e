package terrarium.match;

import org.jspecify.annotations.Nullable;
import terrarium.world.World;

/** A recording whose actions and faults a match follows. */
public interface RecordedDecisions {

  /** Up to this tick every seat follows the recording. After it, only seats with no player do. */
  int lastSharedTick();

  /** Whether the seat's player is another than the one that was recorded. */
  boolean replaces(int seat);

  /** The recording at this tick, or null if it has ended. Ticks are asked for in order. */
  @Nullable World at(int tick);

  /** Whether this is the first tick of a player that took the seat over. */
  default boolean hasNewcomer(int seat, int tick) {
    return tick - 1 == lastSharedTick() && replaces(seat);
  }

  /** Whether {@link #shown} is to be told what a seat with no player would see. */
  default boolean wantsViews(int seat) {
    return false;
  }

  default void shown(int seat, int actor, Object view) {}

  /** Whether the seat's actions in this tick are kept from the rules until they ask for them. */
  default boolean mustBeAsked(int seat, int tick) {
    return false;
  }

  /**
   * Told at the end of a tick of each such action that the rules never asked for.
   *
   * @param hadNoView whether they asked every seat, but had no view for this one
   */
  default void unasked(int action, int seat, boolean hadNoView) {}
}
