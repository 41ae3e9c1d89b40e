package terrarium.rerun;

import java.util.Optional;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.world.Schema;
import terrarium.world.World;

/** A replay's ticks with what its game left out of the recording, recovered by a checked re-run. */
public final class DetailedPlayback implements Playback {
  private final Replay replay;
  private final Playback recording;
  private final Match match;
  private final Lockstep lockstep;
  private int tick = -1;

  private DetailedPlayback(Replay replay, Playback recording, Match match) {
    this.replay = replay;
    this.recording = recording;
    this.match = match;
    lockstep = new Lockstep(replay, recording, match);
  }

  /** The recording itself, if it lacks nothing or cannot be run again. It moves only forward. */
  public static Playback of(Replay replay, Games games) {
    Playback recording = Rerun.playback(replay, games);
    if (Rerun.obstacle(replay, games).isPresent() || !replay.missing().isEmpty()) {
      return recording;
    }
    Game<?, ?> game = Rerun.gameOf(replay, games);
    Setup setup = Rerun.setupOf(replay, game);
    Setup detailed = inDetail(game, setup);
    return detailed.equals(setup)
        ? recording
        : new DetailedPlayback(
            replay, recording, Rerun.withoutPlayers(replay, game, detailed, recording));
  }

  /** The schema of such a re-run; empty if this Terrarium lacks the rules. */
  public static Optional<Schema> schemaOf(Header header, Games games) {
    Setup setup = header.setup();
    try {
      return games
          .find(setup.game())
          .filter(game -> game.canRun(setup.rulesVersion()))
          .map(game -> game.schema(inDetail(game, setup)));
    } catch (InputException unfitParameters) {
      return Optional.empty();
    }
  }

  private static Setup inDetail(Game<?, ?> game, Setup setup) {
    return new Setup(
        setup.game(),
        setup.rulesVersion(),
        game.inDetail(setup.settings().checkedFor(game)),
        setup.seed(),
        setup.seats(),
        setup.secretSeed());
  }

  @Override
  public World world() {
    return match.world();
  }

  @Override
  public boolean next() {
    if (!recording.next()) {
      return false;
    }
    tick++;
    lockstep.followOrRefuse();
    return true;
  }

  @Override
  public void seek(int wanted) {
    replay.requireTick(wanted);
    if (wanted < tick) {
      throw new IllegalStateException("a re-run cannot be played backward");
    }
    while (tick < wanted) {
      next();
    }
  }
}
