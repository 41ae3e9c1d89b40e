package terrarium.classroom.work;

import io.javalin.http.ConflictResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import terrarium.classroom.ClassFile;
import terrarium.classroom.Limits;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Corrections;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;

/**
 * Stores hand-ins, activates them and takes them back. Each is kept as an archive, so that its
 * player is loaded from a folder in which nobody else has a file.
 */
public final class HandInReceiver {
  private final ClassResources resources;
  private final JobQueue checks;
  private final DiskQuota quota;
  private final HandInChecker checker;
  private final HandIns stored;
  private final Corrections record;

  HandInReceiver(
      ClassResources resources, JobQueue checks, DiskQuota quota, HandInChecker checker) {
    this.resources = resources;
    this.checks = checks;
    this.quota = quota;
    this.checker = checker;
    stored = new HandIns(resources.database());
    record = new Corrections(resources.database());
  }

  /** When this returns, the hand-in survives a crash. The sender is its group or the instructor. */
  public HandIn receive(String owner, Account sender, HandInRequest request, InputStream body)
      throws IOException {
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
          () -> checker.queue(store(owner, sender, request, upload, ending.orElse(".zip"))));
    }
  }

  private HandIn store(
      String owner, Account sender, HandInRequest request, Upload upload, String ending) {
    return resources
        .database()
        .resultOfOneStep(
            () -> {
              int version = stored.nextVersion(owner);
              long bytes = upload.bytes();
              Path archive = resources.folder().handIns().resolve(owner).resolve(version + ending);
              upload.keepAs(archive);
              if (sender.isInstructor()) {
                record.add(null, owner, "Version " + version + " is handed in for the group");
              }
              return stored.add(
                  new HandIns.Version(owner, version),
                  request.name(),
                  resources.folder().nameOf(archive),
                  request.entry(),
                  request.settings(),
                  bytes);
            });
  }

  public void activate(HandIn handIn) {
    if (handIn.state() != HandIn.State.ACCEPTED) {
      throw new ConflictResponse(
          "Version " + handIn.version() + " has not been accepted, so it cannot play.");
    }
    stored.activate(handIn, System.currentTimeMillis());
  }

  /** It then plays in no round that is not frozen with it already. Unless one is, its files go. */
  public void withdraw(HandIn handIn, Account caller) throws IOException, InterruptedException {
    synchronized (resources.versionsLock()) {
      if (!caller.isInstructor()) {
        requireNoClosedRoundHas(handIn);
      }
      checks.cancel(handIn.archive());
      boolean isUsed = new Rounds(resources.database()).use(handIn);
      resources
          .database()
          .inOneStep(
              () -> {
                stored.withdraw(handIn, isUsed);
                record.add(
                    caller.name(),
                    null,
                    handIn.owner(),
                    "Version "
                        + handIn.version()
                        + " is withdrawn, and its files "
                        + (isUsed ? "stay for a frozen round" : "are deleted"));
              });
      if (!isUsed) {
        Files.deleteIfExists(resources.folder().root().resolve(handIn.archive()));
      }
    }
  }

  /** Otherwise a group could choose an earlier version after the deadline. */
  private void requireNoClosedRoundHas(HandIn handIn) {
    Rounds rounds = new Rounds(resources.database());
    RoundEntries entries = new RoundEntries(resources);
    for (ClassFile.Round planned : resources.file().get().rounds()) {
      Round round = rounds.named(planned.name());
      RoundEntries.Place place =
          round.frozen() ? null : entries.now(round, handIn.owner()::equals).get(handIn.owner());
      if (place != null
          && place.isClosed(round, planned.deadline())
          && (Objects.equals(place.entry().version(), handIn.version())
              || handIn.state() == HandIn.State.CHECKING)) {
        throw new ConflictResponse(
            "Version "
                + handIn.version()
                + " may play in "
                + round.name()
                + ", which has closed; ask the instructor to withdraw it.");
      }
    }
  }
}
