package terrarium.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.Outcome;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.Rerun;

/**
 * Writes a replay's ticks out again: by default all that can be read, in full, with all notes and
 * settings.
 */
public final class ReplayCopier {
  private static final int USUAL_CHUNK_TICKS = 256;

  private final Replay replay;
  private final Games games;
  private NoteSource notes;
  private Header header;
  private int lastTick;
  private boolean thin;

  public ReplayCopier(Replay replay, Games games) {
    this.replay = replay;
    this.games = games;
    header = replay.header();
    notes = replay.notes();
    lastTick = replay.lastTick();
  }

  ReplayCopier withNotes(NoteSource some) {
    notes = some;
    return this;
  }

  /** Adds a change to those made so far. */
  public ReplayCopier withHeader(UnaryOperator<Header> change) {
    header = change.apply(header.asThin(false));
    return this;
  }

  public ReplayCopier endingAt(int tick) {
    lastTick = tick;
    return this;
  }

  public ReplayCopier asThin(boolean makeThin) {
    thin = makeThin;
    return this;
  }

  /** That of the copy. */
  public Header header() {
    return header.withHiddenActions(replay.header().hiddenActions()).asThin(thin);
  }

  public Outcome writeTo(OutputStream out) throws IOException {
    if (lastTick < 0) {
      throw new InputException(replay.path() + ": none of its ticks can be read; get another copy");
    }
    Playback playback = Rerun.playback(replay, games);
    Set<Integer> hidden = replay.header().hiddenActions();
    Header written = header();
    String name = replay.header().setup().game();
    Game<?, ?> game =
        written.hiddenActions().equals(hidden) ? games.find(name).orElse(null) : games.named(name);
    int chunkTicks = game == null ? USUAL_CHUNK_TICKS : game.chunkTicks();
    try (ReplayWriter writer =
        new ReplayWriter(out, written, playback.world(), chunkTicks, notes, game)) {
      while (playback.next()) {
        writer.add();
        if (playback.world().tick() >= lastTick) {
          break;
        }
      }
      Optional<Outcome> end = replay.outcome().filter(outcome -> outcome.lastTick() == lastTick);
      return writer.finish(
          end.map(Outcome::violation).orElse(null),
          end.map(Outcome::unfinished).orElseGet(() -> !endsTheMatch()));
    }
  }

  /** A file that lost only its summary still holds a whole match, which a re-run can tell. */
  private boolean endsTheMatch() {
    if (Rerun.obstacle(replay, games).isPresent() || !replay.missing().isEmpty()) {
      return false;
    }
    Game<?, ?> game = Rerun.gameOf(replay, games);
    try (Match match =
        Rerun.withoutPlayers(replay, game, Rerun.setupOf(replay, game), replay.stored())) {
      while (!match.isOver() && match.world().tick() < lastTick) {
        Rerun.advance(replay, match);
      }
      return match.isOver();
    }
  }
}
