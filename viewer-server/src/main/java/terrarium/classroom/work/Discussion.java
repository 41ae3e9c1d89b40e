package terrarium.classroom.work;

import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import terrarium.classroom.Disk;
import terrarium.classroom.store.Account;
import terrarium.classroom.tasks.ShareTask;
import terrarium.export.Remarking;
import terrarium.game.Sha256;
import terrarium.replay.OutputFile;
import terrarium.replay.Remark;
import terrarium.replay.Replay;

/** The remarks on one replay. They are kept in its file, so that they travel with a download. */
public final class Discussion {
  private final ClassResources resources;
  private final Path file;
  private final Object lock;
  private final BooleanSupplier isKept;

  /**
   * Of a finished file.
   *
   * @param lock held while the file is rewritten
   * @param isKept whether the class still lists the replay
   */
  Discussion(ClassResources resources, Path file, Object lock, BooleanSupplier isKept) {
    this.resources = resources;
    this.file = file;
    this.lock = lock;
    this.isKept = isKept;
  }

  /** It goes by content, since a remark's place changes when an earlier one is taken back. */
  public static String idOf(Remark remark) {
    return Sha256.of(remark.toString()).substring(0, 16);
  }

  public static boolean mayRemove(Account caller, Remark remark) {
    return caller.oversees(ShareTask.writerOf(remark));
  }

  public void add(Account writer, int tick, String text, String entity) throws IOException {
    rewrite(
        replay ->
            Remarking.withOneMore(replay, resources.games(), tick, text, writer.name(), entity));
  }

  public void remove(Account caller, String id) throws IOException {
    rewrite(
        replay -> {
          List<Remark> remarks = new ArrayList<>(replay.header().remarks());
          Remark named =
              remarks.stream()
                  .filter(remark -> idOf(remark).equals(id))
                  .findFirst()
                  .orElseThrow(() -> new NotFoundResponse("There is no such remark."));
          if (!mayRemove(caller, named)) {
            throw new ForbiddenResponse(
                "Only its writer or the instructor can take a remark back.");
          }
          remarks.remove(named);
          return remarks;
        });
  }

  private void rewrite(Function<Replay, List<Remark>> remarks) throws IOException {
    synchronized (lock) {
      if (!Files.exists(file)) {
        throw new NotFoundResponse("There is no such replay.");
      }
      try (OutputFile changed = new OutputFile(file)) {
        try (Replay replay = Replay.open(file)) {
          replay.copyWith(remarks.apply(replay), changed.stream());
        }
        Disk.sync(changed.handOver());
        resources.folder().sync(changed.commit());
      }
      // A replay that was deleted meanwhile has just been put back.
      if (!isKept.getAsBoolean()) {
        Files.deleteIfExists(file);
      }
    }
  }
}
