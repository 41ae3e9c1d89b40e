package terrarium.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import terrarium.export.Json;
import terrarium.export.TextTable;
import terrarium.progress.Progress;
import terrarium.world.Internal;
import terrarium.world.Supported;

/** Where results and messages go. A result that cannot be written is an error, not a silence. */
@Supported
public final class Terminal {
  private final OutputStream out;
  private final Consumer<String> messages;
  private final Progress progress;

  @Internal
  public Terminal(OutputStream out, Consumer<String> messages, Progress progress) {
    this.out = new BufferedOutputStream(out, 1 << 16);
    this.messages = messages;
    this.progress = progress;
  }

  @Internal
  public Progress progress() {
    return progress;
  }

  /** Standard output, for results in bulk. */
  public OutputStream out() {
    return out;
  }

  /** Prints a line of a result. */
  public void print(String line) {
    try {
      out.write((TextTable.printable(line) + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Internal
  public void print(TextTable table, String indent) {
    table.lines().forEach(line -> print(indent + line));
  }

  @Internal
  public void printJson(Object value) throws IOException {
    out.write((Json.text(value) + "\n").getBytes(UTF_8));
    out.flush();
  }

  /** Prints progress or a warning. */
  public void tell(String message) {
    messages.accept(TextTable.printable(message));
  }

  public void warn(String message) {
    tell("warning: " + message);
  }

  @Internal
  public void error(String message) {
    tell("terrarium: " + message);
  }

  void finish() throws IOException {
    out.flush();
  }
}
