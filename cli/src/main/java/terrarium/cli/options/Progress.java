package terrarium.cli.options;

import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import terrarium.cli.Terminal;

/** A bar on a terminal. Elsewhere, such as in a log, a line now and then. */
public final class Progress implements AutoCloseable {
  private static final long LINE_EVERY_NANOS = TimeUnit.SECONDS.toNanos(30);

  private final Terminal terminal;
  private final long total;
  private final @Nullable ProgressBar bar;
  private long done;
  private long lastLine = System.nanoTime();

  @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 have a console without a terminal.
  public Progress(Terminal terminal, long total) {
    this.terminal = terminal;
    this.total = total;
    bar =
        System.console() == null || total == 0
            ? null
            : new ProgressBarBuilder()
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .clearDisplayOnFinish()
                .build();
  }

  /** Counts matches that have ended. Any thread may call it. */
  public synchronized void step(int matches, String remark) {
    done += matches;
    String line = (done + " of " + total + " matches. " + remark).strip();
    if (terminal.progress().isPresent()) {
      terminal.progress().get().accept(line);
    } else if (bar != null) {
      bar.stepTo(done).setExtraMessage(remark);
    } else if (System.nanoTime() - lastLine > LINE_EVERY_NANOS) {
      lastLine = System.nanoTime();
      terminal.tell(line);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
