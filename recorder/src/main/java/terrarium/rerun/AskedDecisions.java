package terrarium.rerun;

import org.jspecify.annotations.Nullable;
import terrarium.match.Entrant;
import terrarium.match.RecordedDecisions;
import terrarium.replay.Header;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.world.World;

/** A recording's decisions, in a re-run that fails at an action which the rules did not ask for. */
final class AskedDecisions implements RecordedDecisions {
  private final Replay replay;
  private final Playback recording;
  private final RecordedDecisions all;

  AskedDecisions(Replay replay, Playback recording) {
    this.replay = replay;
    this.recording = recording;
    all = Rerun.wholeScript(recording);
  }

  @Override
  public int lastSharedTick() {
    return all.lastSharedTick();
  }

  @Override
  public boolean replaces(int seat) {
    return all.replaces(seat);
  }

  @Override
  public @Nullable World at(int tick) {
    return all.at(tick);
  }

  /**
   * A fork names only its own parent, which may be a fork too, made at any tick. So a newcomer can
   * have come in any shared tick, and a seat that repeats its parent may repeat a later one.
   */
  @Override
  public boolean mustBeAsked(int seat, int tick) {
    Header.Parent parent = replay.header().parent();
    // Looked up first, so that an action of a seat that does not exist fails in any file.
    boolean repeats = originOf(seat) == Entrant.Origin.REPEATED;
    return parent == null || (!repeats && tick - 1 > parent.tick());
  }

  @Override
  public void unasked(int action, int seat, boolean hadNoView) {
    // 'test --update' repeats a player that is not supplied again, even once it is out of the game.
    if (!hadNoView || originOf(seat) == Entrant.Origin.BUILT_IN) {
      throw new DivergenceException(
          replay,
          recording.world().tick(),
          "the rules did not ask seat " + seat + " for action " + action);
    }
  }

  private Entrant.Origin originOf(int seat) {
    return replay.header().seats().get(seat).origin();
  }
}
