package terrarium.classroom.work;

import io.javalin.http.ConflictResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import terrarium.classroom.Limits;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.LostFiles;
import terrarium.classroom.tasks.CheckTask;
import terrarium.classroom.tasks.TaskFailure;

/**
 * Stores hand-ins and has them checked. Each is kept as an archive, so that its player is loaded
 * from a folder in which nobody else has a file.
 */
public final class HandInReceiver {
  private final ClassResources resources;
  private final JobQueue checks;
  private final DiskQuota quota;
  private final HandIns stored;

  HandInReceiver(ClassResources resources, JobQueue checks, DiskQuota quota) {
    this.resources = resources;
    this.checks = checks;
    this.quota = quota;
    stored = new HandIns(resources.database());
    stored.unchecked().forEach(this::queue);
  }

  /** When this returns, the hand-in survives a crash. */
  public HandIn receive(String owner, HandInRequest request, InputStream body) throws IOException {
    Optional<String> ending = HandInRequest.archiveEndingOf(request.name());
    try (Upload upload = new Upload(resources.folder())) {
      if (ending.isPresent()) {
        upload.receive(body, Limits.HAND_IN_BYTES);
      } else {
        upload.receiveZipped(body, Limits.HAND_IN_BYTES, request.name());
      }
      quota.requireRoom(owner, upload.bytes());
      return checks.admit(
          owner,
          Limits.CHECKS_WAITING,
          () -> queue(store(owner, request, upload, ending.orElse(".zip"))));
    }
  }

  private HandIn store(String owner, HandInRequest request, Upload upload, String ending) {
    return resources
        .database()
        .resultOfOneStep(
            () -> {
              int version = stored.nextVersion(owner);
              long bytes = upload.bytes();
              Path archive = resources.folder().handIns().resolve(owner).resolve(version + ending);
              upload.keepAs(archive);
              return stored.add(
                  new HandIns.Version(owner, version),
                  request.name(),
                  resources.folder().nameOf(archive),
                  request.entry(),
                  request.settings(),
                  bytes);
            });
  }

  private HandIn queue(HandIn handIn) {
    checks.add(handIn.owner(), handIn.archive(), () -> check(handIn));
    return handIn;
  }

  private void check(HandIn handIn) throws InterruptedException {
    if (new LostFiles(resources.folder(), resources.database()).of(handIn).isPresent()) {
      stored.settle(
          handIn, HandIn.State.REFUSED, "The server has lost its file; hand it in again.", 0);
      return;
    }
    CheckTask task =
        new CheckTask(
            resources.game().name(),
            handIn.playerIn(resources.folder()),
            resources.folder().root().resolve(handIn.archive()).toString(),
            HandInRequest.archiveEndingOf(handIn.name()).isPresent() ? handIn.name() : "",
            resources.options().isolation());
    CheckTask.Result result;
    try {
      result = resources.tasks().run(task, Limits.CHECK_TIME, line -> {});
    } catch (TaskFailure e) {
      result =
          new CheckTask.Result(
              false,
              "It could not be checked: " + e.reason().replace(task.archive(), handIn.name()),
              0);
    }
    stored.settle(
        handIn,
        result.accepted() ? HandIn.State.ACCEPTED : HandIn.State.REFUSED,
        result.report(),
        result.unpackedBytes());
  }

  public void activate(HandIn handIn) {
    if (handIn.state() != HandIn.State.ACCEPTED) {
      throw new ConflictResponse(
          "Version " + handIn.version() + " has not been accepted, so it cannot play.");
    }
    stored.activate(handIn, System.currentTimeMillis());
  }
}
