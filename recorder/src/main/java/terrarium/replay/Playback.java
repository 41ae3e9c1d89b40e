package terrarium.replay;

import terrarium.world.World;

/** A cursor over a replay's ticks. It starts before the first. */
public interface Playback {

  /** The state at the cursor. It is one object, which changes as the cursor moves. */
  World world();

  /** Moves to the next tick that can be read, over any that are missing; false at the end. */
  boolean next();

  /**
   * Moves to a tick. A thin replay can only move forward.
   *
   * @throws InputException if the replay does not have that tick
   */
  void seek(int tick);
}
