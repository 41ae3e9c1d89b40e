package terrarium.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import terrarium.export.TextTable;
import terrarium.progress.Progress;

/**
 * Shows the progress of a command that has run for two seconds: on a terminal as one line that is
 * rewritten, and elsewhere, such as in a log, as a line every ten seconds.
 */
final class ProgressDisplay implements AutoCloseable {
  private static final Duration DELAY = Duration.ofSeconds(2);
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

  /** A stage that is younger has no speed to tell yet. */
  private static final Duration LEAST_AGE = Duration.ofMillis(500);

  /** A line that wraps cannot be rewritten. */
  private static final int WIDTH = 79;

  private final Progress progress;
  private final PrintStream screen;
  private final boolean isTerminal;
  private final Thread thread = new Thread(this::watch, "terrarium-progress");
  private Duration next = DELAY;
  private int shownWidth;
  private boolean isInLine;
  private boolean isClosed;

  ProgressDisplay(Progress progress, PrintStream screen, boolean isTerminal) {
    this.progress = progress;
    this.screen = screen;
    this.isTerminal = isTerminal;
  }

  void start() {
    thread.setDaemon(true);
    thread.start();
  }

  private void watch() {
    long start = System.nanoTime();
    try {
      while (true) {
        Thread.sleep(BETWEEN_LOOKS.toMillis());
        look(Duration.ofNanos(System.nanoTime() - start), () -> progress.line(LEAST_AGE));
      }
    } catch (InterruptedException closed) {
      // The command is over.
    }
  }

  synchronized void look(Duration elapsed, Supplier<Optional<String>> now) {
    if (isClosed || isInLine || elapsed.compareTo(next) < 0) {
      return;
    }
    String line = TextTable.printable(now.get().orElse(""));
    if (isTerminal) {
      draw(line.substring(0, Math.min(line.length(), WIDTH)));
    } else if (!line.isEmpty()) {
      screen.println(line);
      next = elapsed.plus(BETWEEN_LINES);
    }
  }

  private void draw(String line) {
    if (shownWidth > 0 || !line.isEmpty()) {
      screen.print("\r" + line + " ".repeat(Math.max(0, shownWidth - line.length())) + "\r");
      screen.flush();
      shownWidth = line.length();
    }
  }

  synchronized void tell(String message) {
    draw("");
    screen.println(message);
  }

  /** Results, which on a terminal take the place of the line. */
  OutputStream around(OutputStream results) {
    return !isTerminal
        ? results
        : new FilterOutputStream(results) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            synchronized (ProgressDisplay.this) {
              draw("");
              results.write(bytes, offset, length);
              isInLine = length == 0 ? isInLine : bytes[offset + length - 1] != '\n';
            }
          }
        };
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    thread.interrupt();
    draw("");
  }
}
