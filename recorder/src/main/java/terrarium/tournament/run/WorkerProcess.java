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
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.host.process.Shutdown;

/**
 * A {@link Worker}, started when it is needed and again whenever it has died. It uses nothing but
 * the JDK.
 */
public final class WorkerProcess implements AutoCloseable {
  /** Sets replies apart from whatever the JVM or a player writes. */
  static final String REPLY = "terrarium-worker: ";

  private static final int LINES_KEPT = 8;

  /** The statuses after SIGHUP, SIGINT and SIGTERM. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

  private static final int REAPER_WAITS = 50;
  private static final long SIGNAL_DELAY_MILLIS = 1000;
  private static final Set<Process> RUNNING = ConcurrentHashMap.newKeySet();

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

  /**
   * A status and its cause. A match that was played has in its place the settings that were not
   * read.
   */
  public record Report(Status status, String detail) implements Serializable {}

  private final List<String> command;
  private final String jobLine;
  private volatile @Nullable Process process;
  private volatile boolean abandoned;

  public WorkerProcess(String classPath, List<String> jvmOptions, String jobLine) {
    this.jobLine = jobLine;
    command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", classPath, "terrarium.tournament.run.Worker"));
  }

  /**
   * Plays a match. If that takes the worker down, as running out of memory does, any seat may be to
   * blame, so it is played again with each Java seat in its own JVM.
   */
  public Report play(String matchLine, Path target) throws IOException, InterruptedException {
    Report report = play(command, matchLine, target);
    if (report.status() != Status.LOST) {
      return report;
    }
    try {
      return play(Stream.concat(command.stream(), Stream.of("apart")).toList(), matchLine, target);
    } finally {
      close();
    }
  }

  private Report play(List<String> words, String matchLine, Path target)
      throws IOException, InterruptedException {
    boolean isNew = process == null || !process.isAlive();
    Process worker =
        isNew
            ? new ProcessBuilder(words).redirectErrorStream(true).start()
            : requireNonNull(process);
    process = worker;
    RUNNING.add(worker);
    Shutdown.blockIfBegun();
    if (abandoned) {
      close();
      throw new InterruptedException();
    }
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
    if (SIGNALLED.contains(worker.waitFor())) {
      // If the signal is for the whole run, this JVM ends meanwhile, and the match is not called
      // lost.
      Thread.sleep(SIGNAL_DELAY_MILLIS);
    }
    Shutdown.blockIfBegun();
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
      end(worker);
    }
  }

  /** Ends the worker for good. Any thread may call it, during a match too. */
  void abandon() {
    abandoned = true;
    close();
  }

  static void endAll() {
    RUNNING.forEach(WorkerProcess::end);
  }

  /** The worker goes before its players, whose deaths it would otherwise record. */
  private static void end(Process worker) {
    List<ProcessHandle> players = worker.descendants().toList();
    worker.toHandle().destroyForcibly();
    worker.onExit().completeOnTimeout(worker, 5, TimeUnit.SECONDS).join();
    // Among them are their reapers, which also find those that have left the family.
    for (int waits = 0;
        waits < REAPER_WAITS && players.stream().anyMatch(ProcessHandle::isAlive);
        waits++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
    players.forEach(ProcessHandle::destroyForcibly);
    RUNNING.remove(worker);
  }
}
