package terrarium.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads a process's standard output on a thread of its own, so that a wait can be timed. */
final class LineReader {
  private static final int MAX_WAITING_BYTES = 4 << 20;
  private static final int BYTES_PER_LINE = 64;

  private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>();
  private final AtomicLong waitingBytes = new AtomicLong();
  private final DebuggerPrompt debugger = new DebuggerPrompt();
  private volatile boolean flooded;

  LineReader(InputStream in) {
    Thread thread = new Thread(() -> readAll(in), "terrarium-player-output");
    thread.setDaemon(true);
    thread.start();
  }

  private void readAll(InputStream in) {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next = in.read(); next >= 0 && !flooded; next = in.read()) {
        debugger.watch(next);
        if (next != '\n') {
          line.write(next);
        } else {
          String text = line.toString(UTF_8).strip();
          line.reset();
          waitingBytes.addAndGet(BYTES_PER_LINE + text.length());
          lines.add(Optional.of(text));
        }
        flooded = waitingBytes.get() + line.size() > MAX_WAITING_BYTES;
      }
    } catch (IOException ignored) {
      // The process was ended, which closes the stream.
    }
    lines.add(Optional.empty());
  }

  /** The next line, or null if none comes in time. */
  @Nullable String poll(long millis) throws InterruptedException, EOFException {
    Optional<String> line = lines.poll(millis, TimeUnit.MILLISECONDS);
    if (line == null) {
      return null;
    }
    String text = line.orElseThrow(EOFException::new);
    waitingBytes.addAndGet(-BYTES_PER_LINE - text.length());
    return text;
  }

  boolean hasLine() {
    return !lines.isEmpty();
  }

  boolean sawDebugger() {
    return debugger.wasSeen();
  }

  /** Whether it stopped reading because more than 4 MiB were waiting. */
  boolean wasFlooded() {
    return flooded;
  }
}
