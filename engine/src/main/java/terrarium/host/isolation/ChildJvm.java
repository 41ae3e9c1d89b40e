package terrarium.host.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.TimeLimits;
import terrarium.host.clock.TimeBank;
import terrarium.host.process.Launch;
import terrarium.host.process.ProcessTree;
import terrarium.match.Fault;
import terrarium.world.FaultCause;

/** A JVM that runs a class of Terrarium's, and is spoken to over a {@link MessagePipe}. */
final class ChildJvm implements TimeBank.Meter, AutoCloseable {
  /** What {@code -XX:+ExitOnOutOfMemoryError} exits with. */
  private static final int OUT_OF_MEMORY = 3;

  private static final int MAX_MESSAGE_BYTES = 16 << 20;
  private static final int LAST_WORDS_BYTES = 2000;

  final MessagePipe pipe;
  private final ProcessTree processes;
  private final TimeBank bank;
  private final Thread errorReader = new Thread(this::readErrors, "terrarium-jvm-errors");
  private volatile String firstErrors = "";
  private long calls;
  private volatile long awaited;

  ChildJvm(Launch launch, TimeLimits limits) {
    try {
      processes = new ProcessTree(launch);
    } catch (IOException e) {
      throw new InputException("a JVM for a player cannot be started: " + e.getMessage(), e);
    }
    pipe =
        new MessagePipe(
            processes.root().getInputStream(),
            processes.root().getOutputStream(),
            MAX_MESSAGE_BYTES);
    errorReader.setDaemon(true);
    errorReader.start();
    bank = new TimeBank(limits, this);
    bank.open();
  }

  /**
   * It has this JVM's properties, assertions and stack size, so that a player behaves the same in
   * it.
   */
  static List<String> command(Class<?> main, int memoryMb) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            option ->
                option.matches(
                    "(?s)-D(?!com\\.sun\\.management|java\\.io\\.tmpdir).*|-ea.*|-enableassertions.*|-Xss.*|-XX:(TieredStopAtLevel=|SharedArchiveFile=|hashCode=|\\+UnlockExperimental).*"))
        .forEach(command::add);
    command.addAll(
        List.of(
            "-Xmx" + memoryMb + "m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:+ExitOnOutOfMemoryError",
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-cp",
            classPath().stream().map(Path::toString).collect(joining(File.pathSeparator)),
            main.getName()));
    return command;
  }

  static List<Path> classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> Path.of(entry).toAbsolutePath())
        .toList();
  }

  private void readErrors() {
    try (InputStream errors = processes.root().getErrorStream()) {
      firstErrors = new String(errors.readNBytes(LAST_WORDS_BYTES), UTF_8).strip();
      errors.transferTo(OutputStream.nullOutputStream());
    } catch (IOException ignored) {
      // It was ended.
    }
  }

  void startClock() {
    awaited = ++calls;
  }

  void stopClock() {
    awaited = 0;
  }

  /** Why the pipe broke. */
  Fault ending() {
    Process process =
        processes.root().onExit().completeOnTimeout(processes.root(), 1, TimeUnit.SECONDS).join();
    Fault stopped = processes.whyStopped();
    if (stopped != null) {
      return stopped;
    }
    if (process.isAlive()) {
      return new Fault(FaultCause.EXIT, "it wrote to its JVM's own standard output, and was ended");
    }
    return process.exitValue() == OUT_OF_MEMORY
        ? new Fault(FaultCause.OUT_OF_MEMORY, "the player ran out of memory; raise --seat-memory")
        : new Fault(FaultCause.EXIT, "its JVM ended with status " + process.exitValue());
  }

  /** For a failure that is no player's. */
  InputException failure(String subject) {
    String reason = String.valueOf(ending().getMessage());
    try {
      errorReader.join(1000);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return new InputException((subject + ": " + reason + "\n" + firstErrors).strip());
  }

  @Override
  public long decision() {
    return awaited;
  }

  @Override
  public long cpuNanos() {
    return processes.cpuNanos();
  }

  @Override
  public boolean canRun() {
    return processes.canRun();
  }

  @Override
  public void stop(FaultCause cause, String message) {
    processes.stop(new Fault(cause, "it took far too long, and its JVM was ended"));
  }

  @Override
  public void close() {
    bank.close();
    processes.close();
  }
}
