package terrarium.host.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import terrarium.host.process.HostFailure;
import terrarium.host.process.Launch;
import terrarium.host.process.ProcessTree;
import terrarium.host.process.Shutdown;

/** A JVM that runs a class of Terrarium's, and is spoken to over a {@link MessagePipe}. */
public final class ChildJvm implements AutoCloseable {
  /** What {@code -XX:+ExitOnOutOfMemoryError} exits with. */
  static final int OUT_OF_MEMORY = 3;

  private static final int MAX_MESSAGE_BYTES = 32 << 20;
  private static final int FIRST_ERRORS_BYTES = 2000;

  /** The statuses after SIGHUP, SIGINT and SIGTERM. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

  private static final long PATIENCE_MILLIS = 1000;

  /** The first message of every child, sent before it has run anyone else's code. */
  record Ready() {}

  final ProcessTree processes;
  private final MessagePipe pipe;
  private final Thread errorReader = new Thread(this::readErrors, "terrarium-jvm-errors");
  private volatile String firstErrors = "";

  /** Does not wait for it. */
  public ChildJvm(Launch launch) {
    try {
      processes = new ProcessTree(launch);
    } catch (IOException e) {
      throw new HostFailure("a JVM cannot be started: " + e.getMessage());
    }
    pipe =
        new MessagePipe(
            processes.root().getInputStream(),
            processes.root().getOutputStream(),
            MAX_MESSAGE_BYTES);
    errorReader.setDaemon(true);
    errorReader.start();
  }

  /** For the child, once it is ready. Whatever else it prints goes to standard error. */
  public static MessagePipe pipeToParent() throws IOException {
    System.setOut(System.err);
    MessagePipe parent =
        new MessagePipe(System.in, new FileOutputStream(FileDescriptor.out), Integer.MAX_VALUE);
    parent.send(Ready.class, new Ready());
    return parent;
  }

  /** Call it once, before anything is received. */
  public void awaitReady() {
    try {
      pipe.receive(Ready.class);
    } catch (IOException e) {
      throw new HostFailure("a JVM did not start: " + lastWords());
    }
  }

  public MessagePipe pipe() {
    return pipe;
  }

  public boolean isAlive() {
    return processes.root().isAlive();
  }

  private void readErrors() {
    try (InputStream errors = processes.root().getErrorStream()) {
      firstErrors = new String(errors.readNBytes(FIRST_ERRORS_BYTES), UTF_8).strip();
      errors.transferTo(OutputStream.nullOutputStream());
    } catch (IOException ignored) {
      // It was ended.
    }
  }

  /** For when the pipe has broken. Empty if it is still running. */
  OptionalInt exitStatus() {
    Process process = processes.root();
    process.onExit().completeOnTimeout(process, PATIENCE_MILLIS, TimeUnit.MILLISECONDS).join();
    if (!process.isAlive() && SIGNALLED.contains(process.exitValue())) {
      // If the signal is for the whole run, this JVM begins to end meanwhile.
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS));
    }
    Shutdown.blockIfBegun();
    return process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
  }

  /** Why the pipe broke, with what the JVM printed. */
  public String lastWords() {
    OptionalInt status = exitStatus();
    try {
      errorReader.join(PATIENCE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ((status.isEmpty()
                ? "it sent what is no message"
                : "it ended with status " + status.getAsInt())
            + "\n"
            + firstErrors)
        .strip();
  }

  @Override
  public void close() {
    processes.close();
  }
}
