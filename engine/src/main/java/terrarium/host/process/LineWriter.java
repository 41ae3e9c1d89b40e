package terrarium.host.process;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Writes lines, in order, to a process's standard input. */
final class LineWriter {
  private final OutputStream out;
  private final AtomicLong waitingBytes = new AtomicLong();
  private @Nullable ExecutorService background;
  private boolean closed;

  LineWriter(OutputStream out) {
    this.out = out;
  }

  /** From now on a thread does the writing, so that a full pipe holds up nobody. */
  void stopBlocking() {
    if (background == null && !closed) {
      background =
          Executors.newSingleThreadExecutor(
              work -> {
                Thread thread = new Thread(work, "terrarium-player-input");
                thread.setDaemon(true);
                return thread;
              });
    }
  }

  void write(byte[] line) {
    waitingBytes.addAndGet(line.length);
    inOrder(
        () -> {
          try {
            out.write(line);
            out.write('\n');
            out.flush();
          } catch (IOException ignored) {
            // The process has ended, which the next wait for a line reports.
          }
          waitingBytes.addAndGet(-line.length);
        });
  }

  /** The size of the lines that the process has not yet made room for. */
  long waitingBytes() {
    return waitingBytes.get();
  }

  void close() {
    inOrder(
        () -> {
          try {
            out.close();
          } catch (IOException ignored) {
            // The process has ended already.
          }
        });
    closed = true;
    if (background != null) {
      background.shutdown();
    }
  }

  private void inOrder(Runnable work) {
    if (background == null) {
      work.run();
    } else if (!closed) {
      background.execute(work);
    }
  }
}
