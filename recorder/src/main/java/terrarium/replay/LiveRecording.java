package terrarium.replay;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import terrarium.match.Match;

/**
 * Records a match so that a reader is never far behind, even while a player is stuck. Where its
 * chunks end depends on the clock, so the replay that is kept is a copy of this one.
 */
public final class LiveRecording {
  private static final long FLUSH_MILLIS = 200;

  private final ReplayWriter writer;
  private boolean stopped;
  private @Nullable IOException failure;

  private LiveRecording(ReplayWriter writer) {
    this.writer = writer;
  }

  /** Plays a match from tick 0 to its end, and writes it in full. */
  public static void record(Match match, Header header, NoteSource notes, OutputStream out)
      throws IOException {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    try (ReplayWriter writer =
        new ReplayWriter(
            out,
            header.asThin(false),
            match.world(),
            match.game().chunkTicks(),
            notes,
            match.game())) {
      LiveRecording live = new LiveRecording(writer);
      live.add();
      Future<?> flushing =
          timer.scheduleWithFixedDelay(live::flush, 0, FLUSH_MILLIS, TimeUnit.MILLISECONDS);
      try {
        while (!match.isOver()) {
          match.advance();
          live.add();
        }
      } finally {
        live.stop();
        flushing.cancel(false);
      }
      live.requireWritten();
      writer.finish(match.violation().orElse(null), false);
    } finally {
      timer.shutdown();
    }
  }

  private synchronized void add() throws IOException {
    requireWritten();
    writer.add();
  }

  private synchronized void flush() {
    try {
      if (!stopped && failure == null) {
        writer.flush();
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  private synchronized void stop() {
    stopped = true;
  }

  private synchronized void requireWritten() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }
}
