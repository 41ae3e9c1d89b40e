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
import terrarium.host.Host;
import terrarium.tournament.run.WorkerProcess;

/**
 * The part that runs on an executor. It hands each match to a worker JVM, just as a local
 * tournament does.
 */
final class Outpost implements Function<String, Outpost.Played> {
  private static final long serialVersionUID = 1;

  /** What an executor keeps between tasks. Workers end with it, and Spark removes the folder. */
  private record Camp(Path folder, String jobLine, Queue<WorkerProcess> idle) {}

  private static final Map<String, Camp> CAMPS = new HashMap<>();

  /** A match that has no replay has no bytes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Played(WorkerProcess.Report report, byte[] replay, double seconds)
      implements Serializable {}

  private final Broadcast<Shipment> shipped;

  Outpost(Broadcast<Shipment> shipped) {
    this.shipped = shipped;
  }

  @Override
  public Played call(String fixtureLine) throws IOException, InterruptedException {
    Camp camp = campFor(shipped.value());
    WorkerProcess worker =
        Objects.requireNonNullElseGet(
            camp.idle().poll(),
            () ->
                new WorkerProcess(
                    Host.homeOf(Outpost.class).toString(),
                    shipped.value().workerMemoryMb(),
                    camp.jobLine()));
    Path file = Files.createTempFile(camp.folder(), "match", null);
    long start = System.nanoTime();
    WorkerProcess.Report report = worker.play(fixtureLine, file);
    camp.idle().add(worker);
    byte[] replay = Files.readAllBytes(file);
    Files.delete(file);
    if (report.status() == WorkerProcess.Status.CANNOT_WRITE) {
      throw new IOException("an executor cannot write to its disk: " + report.detail());
    }
    String place = report.status() == WorkerProcess.Status.UNFIT ? "on an executor, " : "";
    return new Played(
        new WorkerProcess.Report(
            report.status(), place + report.detail().replace(camp.folder().toString(), "")),
        replay,
        (System.nanoTime() - start) / 1e9);
  }

  private static synchronized Camp campFor(Shipment shipment) throws IOException {
    Camp camp = CAMPS.get(shipment.id());
    if (camp == null) {
      Path folder =
          Files.createTempDirectory(
              Path.of(SparkFiles.getRootDirectory()).toAbsolutePath().normalize(), "terrarium");
      camp = new Camp(folder, shipment.unpackUnder(folder), new ConcurrentLinkedQueue<>());
      CAMPS.put(shipment.id(), camp);
    }
    return camp;
  }
}
