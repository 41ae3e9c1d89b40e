package terrarium.classroom.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import terrarium.game.Games;
import terrarium.host.files.OperatingSystem;
import terrarium.host.files.ScratchFolder;
import terrarium.host.process.Shutdown;

/**
 * Runs each task in a new JVM, whose memory and time are bounded.
 *
 * @param scratch where each gets a temporary folder
 * @param log takes what a JVM that died had printed, which is for the server's owner alone
 */
public record TaskRunner(Games games, List<String> jvmOptions, Path scratch, Consumer<String> log) {
  private static final int LINES_LOGGED = 20;
  private static final long SIGNAL_DELAY_MILLIS = 1000;
  private static final long PARTING_SECONDS = 5;

  /** Where the files that a task unpacks and compiles go. */
  public enum Cache {
    KEPT,
    DISCARDED
  }

  /** If the calling thread is interrupted, the task is ended. */
  public <R> R run(Task<R> task, Cache cache, Duration limit, Consumer<String> progress)
      throws TaskFailure, InterruptedException {
    try (ScratchFolder own = ScratchFolder.create()) {
      Process process =
          new ProcessBuilder(command(task, cache, own.path())).redirectErrorStream(true).start();
      try {
        List<String> said = new ArrayList<>();
        FutureTask<Optional<String>> reply =
            new FutureTask<>(() -> replyOf(process, progress, said));
        new Thread(reply, "terrarium-task-output").start();
        process
            .outputWriter(UTF_8)
            .append(TaskMain.JSON.writeValueAsString(task))
            .append('\n')
            .flush();
        return resultOf(task, reply.get(limit.toMillis(), TimeUnit.MILLISECONDS), said);
      } finally {
        end(process);
      }
    } catch (TimeoutException e) {
      throw new TaskFailure(
          "it passed the limit of " + limit.toSeconds() + " seconds, and was stopped");
    } catch (IOException | ExecutionException e) {
      Shutdown.blockIfBegun();
      log.accept("a task could not be run: " + e);
      throw new TaskFailure("the server could not run it; try again, or tell the instructor");
    }
  }

  private List<String> command(Task<?> task, Cache cache, Path temporary) {
    // Tasks keep every core busy, and pages must not wait behind them.
    List<String> command =
        new ArrayList<>(OperatingSystem.IS_WINDOWS ? List.of() : List.of("nice", "-n", "5"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions);
    command.add("-Djava.io.tmpdir=" + temporary);
    if (cache == Cache.DISCARDED) {
      command.add("-Dterrarium.cache=" + temporary.resolve("cache"));
    }
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            TaskMain.class.getName(),
            task.getClass().getName()));
    games.jars().forEach(jar -> command.add(jar.toAbsolutePath().toString()));
    return command;
  }

  /** The line with its result or failure, unless it died first. */
  private static Optional<String> replyOf(
      Process process, Consumer<String> progress, List<String> said) throws IOException {
    BufferedReader output = process.inputReader(UTF_8);
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      if (line.startsWith(TaskMain.RESULT) || line.startsWith(TaskMain.FAILURE)) {
        return Optional.of(line);
      } else if (line.startsWith(TaskMain.PROGRESS)) {
        progress.accept(valueIn(line, String.class));
      } else if (!line.isBlank() && said.size() < LINES_LOGGED) {
        said.add(line);
      }
    }

    return Optional.empty();
  }

  private <R> R resultOf(Task<R> task, Optional<String> reply, List<String> said)
      throws TaskFailure, InterruptedException {
    if (reply.isEmpty()) {
      // Ctrl-C reaches the task first. The server then ends, and does the task at its next start.
      Thread.sleep(SIGNAL_DELAY_MILLIS);
      Shutdown.blockIfBegun();
      said.forEach(log);
      throw new TaskFailure("its JVM ended early, as it does when memory runs out");
    }
    if (reply.get().startsWith(TaskMain.FAILURE)) {
      throw new TaskFailure(valueIn(reply.get(), String.class));
    }
    return valueIn(reply.get(), task.resultType());
  }

  private static <T> T valueIn(String line, Class<T> type) {
    return TaskMain.JSON.readValue(line.substring(line.indexOf(' ')), type);
  }

  private static void end(Process process) throws IOException {
    try {
      process.getOutputStream().close();
    } finally {
      process.onExit().completeOnTimeout(process, PARTING_SECONDS, TimeUnit.SECONDS).join();
      process.toHandle().destroyForcibly();
    }
  }
}
