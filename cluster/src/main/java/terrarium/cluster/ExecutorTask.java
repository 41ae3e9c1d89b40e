package terrarium.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.broadcast.Broadcast;
import terrarium.game.InputException;
import terrarium.host.process.HostFailure;
import terrarium.play.MatchOrder;
import terrarium.play.MatchReport;
import terrarium.play.PooledMatches;

/**
 * The part that runs on an executor. It plays each encoded {@link MatchOrder} in a pool, just as a
 * local tournament does.
 */
final class ExecutorTask implements Function<byte[], ExecutorTask.Played> {
  private static final long serialVersionUID = 1;

  /** What an executor keeps between tasks. Workers end with it, and Spark removes the folder. */
  private record Workspace(Path folder, PooledMatches matches) {}

  private static final Map<String, Workspace> WORKSPACES = new HashMap<>();

  /**
   * What came of one match.
   *
   * @param report an encoded {@link MatchReport}
   * @param unfit why the executor cannot run a player, or nothing
   * @param replay no bytes if it has none
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Played(byte[] report, String unfit, byte[] replay, double seconds)
      implements Serializable {}

  private final Broadcast<JobBundle> bundle;

  ExecutorTask(Broadcast<JobBundle> bundle) {
    this.bundle = bundle;
  }

  @Override
  public Played call(byte[] encoded) throws IOException, InterruptedException {
    Workspace workspace = workspaceFor(bundle.value());
    MatchOrder order = requireNonNull(JobBundle.CODEC.decode(MatchOrder.class, encoded));
    Path file = Files.createTempFile(workspace.folder(), "match", null);
    long start = System.nanoTime();
    try {
      MatchReport report = workspace.matches().record(order, bundle.value().thin(), file);
      return new Played(
          JobBundle.CODEC.encode(MatchReport.class, report),
          "",
          Files.readAllBytes(file),
          (System.nanoTime() - start) / 1e9);
    } catch (InputException | HostFailure e) {
      return new Played(
          new byte[0],
          "on an executor, "
              + String.valueOf(e.getMessage()).replace(workspace.folder().toString(), ""),
          new byte[0],
          0);
    } finally {
      Files.delete(file);
    }
  }

  private static synchronized Workspace workspaceFor(JobBundle bundle) throws IOException {
    Workspace workspace = WORKSPACES.get(bundle.id());
    if (workspace == null) {
      Path folder =
          Files.createTempDirectory(
              Path.of(SparkFiles.getRootDirectory()).toAbsolutePath().normalize(), "terrarium");
      workspace = new Workspace(folder, bundle.unpackUnder(folder));
      WORKSPACES.put(bundle.id(), workspace);
    }
    return workspace;
  }
}
