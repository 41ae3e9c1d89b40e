package terrarium.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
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
  private IntPredicate keepsNotesOf = seat -> true;
  private UnaryOperator<Header> header = UnaryOperator.identity();
  private int lastTick;
  private boolean thin;

  public ReplayCopier(Replay replay, Games games) {
    this.replay = replay;
    this.games = games;
    lastTick = replay.lastTick();
  }

  /** Leaves out the notes, settings and labels that an audience may not see. */
  ReplayCopier shownTo(Audience audience) {
    return keepingNotesOf(seat -> audience.owns(replay.header().seats().get(seat).name()))
        .withHeader(old -> old.withLabels(audience::shown));
  }

  public ReplayCopier keepingNotesOf(IntPredicate seats) {
    keepsNotesOf = seats;
    return this;
  }

  public ReplayCopier withHeader(UnaryOperator<Header> change) {
    header = change;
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

  public Outcome writeTo(OutputStream out) throws IOException {
    if (lastTick < 0) {
      throw new InputException(replay.path() + ": none of its ticks can be read; get another copy");
    }
    Playback playback = Rerun.playback(replay, games);
    NoteSource stored = replay.notes();
    NoteSource notes =
        (seat, tick) -> keepsNotesOf.test(seat) ? stored.take(seat, tick) : List.of();
    int chunkTicks =
        games.find(replay.header().setup().game()).map(Game::chunkTicks).orElse(USUAL_CHUNK_TICKS);
    try (ReplayWriter writer =
        new ReplayWriter(
            out, header.apply(replay.header().asThin(thin)), playback.world(), chunkTicks, notes)) {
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
