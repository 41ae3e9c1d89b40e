package terrarium.rerun;

import java.util.function.Function;
import terrarium.game.Game;
import terrarium.match.Match;
import terrarium.match.RecordedDecisions;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.StoredTicks;
import terrarium.replay.codec.StateHash;
import terrarium.world.World;

/** The ticks of a thin replay, made by a re-run and checked against each chunk's hash. */
final class ThinPlayback implements Playback {
  private final Replay replay;
  private final StoredTicks recording;
  private final Match match;
  private boolean started;

  ThinPlayback(Replay replay, Game<?, ?> game, Function<Playback, RecordedDecisions> script) {
    this.replay = replay;
    recording = replay.storedTicks();
    match =
        Rerun.withoutPlayers(replay, game, Rerun.setupOf(replay, game), script.apply(recording));
  }

  Match match() {
    return match;
  }

  @Override
  public World world() {
    return match.world();
  }

  @Override
  public boolean next() {
    if (!recording.next()) {
      if (!match.isOver()
          && replay.damage().isEmpty()
          && !replay.outcome().orElseThrow().unfinished()) {
        throw new DivergenceException(
            replay, world().tick(), "the file ends, but the match goes on");
      }
      return false;
    }
    if (started) {
      if (match.isOver()) {
        throw new DivergenceException(
            replay, world().tick() + 1, "the match is over, but the file goes on");
      }
      Rerun.advance(replay, match);
    }
    started = true;
    if (recording.atChunkEnd() && recording.stateHash() != StateHash.of(world())) {
      throw new DivergenceException(
          replay, world().tick(), "its actions do not lead to the state that it recorded");
    }
    return true;
  }

  @Override
  public void seek(int tick) {
    replay.requireTick(tick);
    if (started && tick < world().tick()) {
      throw new IllegalStateException("a thin replay cannot be played backward");
    }
    while (!started || world().tick() < tick) {
      next();
    }
  }
}
