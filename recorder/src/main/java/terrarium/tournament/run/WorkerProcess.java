package terrarium.tournament.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Worker}, started when it is needed and again whenever it has died. It uses nothing but
 * the JDK.
 */
public final class WorkerProcess implements AutoCloseable {
  /** Sets replies apart from whatever the JVM or a player writes. */
  static final String REPLY = "terrarium-worker: ";

  private static final int LINES_KEPT = 8;

  /** What came of a match. */
  public enum Status {
    PLAYED,
    BROKE_INVARIANT,
    /** It has no replay, and is tried again on the next run. */
    LOST,
    /** The worker's machine lacks something that a player needs. */
    UNFIT,
    CANNOT_WRITE
  }

  /** A status, and the cause if there is one. */
  public record Report(Status status, String detail) implements Serializable {}

  private final List<String> command;
  private final String jobLine;
  private @Nullable Process process;

  public WorkerProcess(String classPath, int memoryMb, String jobLine) {
    this.jobLine = jobLine;
    command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Xmx" + memoryMb + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classPath));
    Optional.ofNullable(System.getProperty("terrarium.cache"))
        .ifPresent(cache -> command.add("-Dterrarium.cache=" + cache));
    command.add("terrarium.tournament.run.Worker");
  }

  public Report play(String matchLine, Path target) throws IOException, InterruptedException {
    boolean isNew = process == null || !process.isAlive();
    Process worker =
        isNew
            ? new ProcessBuilder(command).redirectErrorStream(true).start()
            : requireNonNull(process);
    process = worker;
    try {
      worker
          .outputWriter(UTF_8)
          .append(isNew ? jobLine + "\n" : "")
          .append(matchLine + "\n" + target.toUri() + "\n")
          .flush();
    } catch (IOException ignored) {
      // It has died, and its last words are read next.
    }
    Deque<String> said = new ArrayDeque<>();
    BufferedReader output = worker.inputReader(UTF_8);
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      if (line.startsWith(REPLY)) {
        String[] parts = line.substring(REPLY.length()).split(" ", 2);
        return afterReport(
            new Report(Status.valueOf(parts[0]), java.net.URLDecoder.decode(parts[1], UTF_8)));
      }
      if (!line.isBlank() && said.size() < LINES_KEPT) {
        said.add(line);
      }
    }
    said.addFirst("its worker ended with status " + worker.waitFor());
    return afterReport(new Report(Status.LOST, String.join("\n", said)));
  }

  private Report afterReport(Report report) {
    if (report.status() == Status.LOST) {
      close();
    }
    return report;
  }

  @Override
  public void close() {
    Process worker = process;
    process = null;
    if (worker != null) {
      worker.descendants().forEach(ProcessHandle::destroyForcibly);
      worker.destroy();
      worker.onExit().completeOnTimeout(worker, 5, TimeUnit.SECONDS).join().destroyForcibly();
    }
  }
}
