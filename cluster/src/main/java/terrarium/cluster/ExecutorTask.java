package terrarium.cluster;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;
import terrarium.host.files.Locations;
import terrarium.tournament.run.WorkerProcess;

/**
 * The part that runs on an executor. It hands each match to a worker JVM, just as a local
 * tournament does.
 */
final class ExecutorTask implements Function<String, ExecutorTask.Played> {
  private static final long serialVersionUID = 1;

  /** What an executor keeps between tasks. Workers end with it, and Spark removes the folder. */
  private record Workspace(Path folder, String jobLine, Queue<WorkerProcess> idle) {}

  private static final Map<String, Workspace> WORKSPACES = new HashMap<>();

  /** A match that has no replay has no bytes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Played(WorkerProcess.Report report, byte[] replay, double seconds)
      implements Serializable {}

  private final Broadcast<JobBundle> bundle;

  ExecutorTask(Broadcast<JobBundle> bundle) {
    this.bundle = bundle;
  }

  @Override
  public Played call(String matchLine) throws IOException, InterruptedException {
    Workspace workspace = workspaceFor(bundle.value());
    WorkerProcess worker =
        Objects.requireNonNullElseGet(
            workspace.idle().poll(),
            () ->
                new WorkerProcess(
                    Locations.homeOf(ExecutorTask.class).toString(),
                    bundle.value().jvmOptions(),
                    workspace.jobLine()));
    Path file = Files.createTempFile(workspace.folder(), "match", null);
    long start = System.nanoTime();
    WorkerProcess.Report report = worker.play(matchLine, file);
    workspace.idle().add(worker);
    byte[] replay = Files.readAllBytes(file);
    Files.delete(file);
    if (report.status() == WorkerProcess.Status.CANNOT_WRITE) {
      throw new IOException("an executor cannot write to its disk: " + report.detail());
    }
    String place = report.status() == WorkerProcess.Status.UNFIT ? "on an executor, " : "";
    return new Played(
        new WorkerProcess.Report(
            report.status(), place + report.detail().replace(workspace.folder().toString(), "")),
        replay,
        (System.nanoTime() - start) / 1e9);
  }

  private static synchronized Workspace workspaceFor(JobBundle bundle) throws IOException {
    Workspace workspace = WORKSPACES.get(bundle.id());
    if (workspace == null) {
      Path folder =
          Files.createTempDirectory(
              Path.of(SparkFiles.getRootDirectory()).toAbsolutePath().normalize(), "terrarium");
      workspace = new Workspace(folder, bundle.unpackUnder(folder), new ConcurrentLinkedQueue<>());
      WORKSPACES.put(bundle.id(), workspace);
    }
    return workspace;
  }
}
