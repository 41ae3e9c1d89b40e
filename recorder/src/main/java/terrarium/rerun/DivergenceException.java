package terrarium.rerun;

import terrarium.game.InputException;
import terrarium.replay.Replay;

/** A replay's checksums hold, but the match that it tells of could not have happened. */
public final class DivergenceException extends InputException {
  private static final long serialVersionUID = 1;

  private final int tick;
  private final String problem;

  DivergenceException(Replay replay, int tick, String problem) {
    super(replay.path() + ": at tick " + tick + ", " + problem);
    this.tick = tick;
    this.problem = problem;
  }

  public int tick() {
    return tick;
  }

  public String problem() {
    return problem;
  }
}
