package terrarium.rerun;

import org.jspecify.annotations.Nullable;
import terrarium.game.InputException;
import terrarium.match.Match;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.world.World;

/** Plays a match beside a recording of it, and finds where they part. */
final class Lockstep {
  private final Replay replay;
  private final World recorded;
  private final Match match;
  private final WorldComparison comparison;

  Lockstep(Replay replay, Playback recording, Match match) {
    this.replay = replay;
    this.recorded = recording.world();
    this.match = match;
    comparison = new WorldComparison(recorded, match.world());
  }

  /** Brings the match up to the recording, which has just moved on by a tick, and compares them. */
  @Nullable Difference follow() {
    int tick = recorded.tick();
    if (tick > 0) {
      if (match.isOver()) {
        return new Difference(tick, "the match", "", "goes on", "is over");
      }
      Rerun.advance(replay, match);
    }
    Difference difference = comparison.difference();
    boolean saidToEnd =
        replay.outcome().filter(end -> end.lastTick() == tick && !end.unfinished()).isPresent();
    return difference == null && saidToEnd && !match.isOver()
        ? new Difference(tick, "the match", "", "is over", "goes on")
        : difference;
  }

  /** As {@link #follow}, for a reader that has no use for a file which does not verify. */
  void followOrRefuse() {
    Difference difference = follow();
    if (difference != null) {
      throw new InputException(
          replay.path() + ": it does not verify: " + difference.describe("the file", "a re-run"));
    }
  }
}
