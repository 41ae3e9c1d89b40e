package terrarium.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import terrarium.player.Seat;

/** Turns what a player prints into lines of its log, and remembers the last few. */
public final class LogStream extends OutputStream {
  private static final int LONGEST_LINE_BYTES = 4096;
  private static final int LINES_KEPT = 12;

  private final Seat seat;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Deque<String> recent = new ArrayDeque<>();

  public LogStream(Seat seat) {
    this.seat = seat;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    int start = offset;
    for (int i = offset; i < offset + length; i++) {
      if (bytes[i] == '\n' || line.size() + i - start >= LONGEST_LINE_BYTES) {
        line.write(bytes, start, i + 1 - start);
        start = i + 1;
        endLine();
      }
    }
    line.write(bytes, start, offset + length - start);
  }

  /** Logs what has been printed since the last line ended. */
  public synchronized void endLine() {
    if (line.size() > 0) {
      String text = line.toString(UTF_8).stripTrailing();
      line.reset();
      seat.log(text);
      recent.add(text);
      if (recent.size() > LINES_KEPT) {
        recent.remove();
      }
    }
  }

  public synchronized List<String> lastLines() {
    return List.copyOf(recent);
  }
}
