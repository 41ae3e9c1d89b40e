package terrarium.cli.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import terrarium.cli.Terminal;
import terrarium.export.Json;
import terrarium.progress.Progress;

/** One request's connection, which carries a JSON object a line each way. */
final class Caller {
  /** It hung up, which is no failure. */
  static final class Gone extends RuntimeException {
    private static final long serialVersionUID = 1;

    Gone(IOException cause) {
      super(cause);
    }
  }

  private static final int PROGRESS_MILLIS = 1000;

  private final Socket socket;
  private final BufferedReader in;
  private final long start = System.nanoTime();
  private final Progress progress = new Progress();
  private volatile String state = "Working";

  Caller(Socket socket) throws IOException {
    this.socket = socket;
    socket.setSoTimeout(0);
    socket.setTcpNoDelay(true);
    in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
  }

  String readLine() {
    try {
      String line = in.readLine();
      if (line == null) {
        throw new EOFException();
      }
      return line;
    } catch (IOException e) {
      throw new Gone(e);
    }
  }

  /** Sends a line, which has its line end. */
  synchronized void send(byte[] line) {
    try {
      socket.getOutputStream().write(line);
    } catch (IOException e) {
      throw new Gone(e);
    }
  }

  void send(String type, Map<String, ?> members) {
    Map<String, @Nullable Object> message = new LinkedHashMap<>(Map.of("type", type));
    message.putAll(members);
    send((Json.text(message) + "\n").getBytes(UTF_8));
  }

  /** What is next shown of work that has no stage. */
  void setProgress(String text) {
    state = text;
  }

  void showProgress() {
    long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
    send(
        "progress",
        Map.of("text", progress.line(Duration.ZERO).orElse(state + " (" + seconds + " s)")));
  }

  /**
   * For work that reads nothing more: shows its progress each second, and if the caller hangs up,
   * interrupts this thread and takes a further action.
   */
  void watch(Runnable stop) {
    Thread worker = Thread.currentThread();
    new Thread(
            () -> {
              try {
                socket.setSoTimeout(PROGRESS_MILLIS);
                while (isQuiet()) {
                  showProgress();
                }
              } catch (IOException | Gone ignored) {
                // Either side may have closed it.
              }
              worker.interrupt();
              stop.run();
            })
        .start();
  }

  private boolean isQuiet() throws IOException {
    try {
      return in.read() >= 0;
    } catch (SocketTimeoutException e) {
      return true;
    }
  }

  /** Each message is sent when it is told. Results are collected in the stream. */
  Terminal terminal(OutputStream results) {
    return new Terminal(results, message -> send("told", Map.of("text", message)), progress);
  }
}
