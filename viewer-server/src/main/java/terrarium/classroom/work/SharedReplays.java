package terrarium.classroom.work;

import io.javalin.http.ConflictResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import terrarium.classroom.Limits;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.Share;
import terrarium.classroom.store.Shares;
import terrarium.classroom.tasks.ShareTask;
import terrarium.classroom.tasks.TaskFailure;
import terrarium.game.InputException;

/** Takes replays that are uploaded for others, and the remarks on them. */
public final class SharedReplays {
  private final ClassResources resources;
  private final JobQueue checks;
  private final DiskQuota quota;
  private final Shares stored;

  /** Held while a finished file is rewritten or removed. */
  private final Object changing = new Object();

  SharedReplays(ClassResources resources, JobQueue checks, DiskQuota quota) {
    this.resources = resources;
    this.checks = checks;
    this.quota = quota;
    stored = new Shares(resources.database());
    stored.unchecked().forEach(this::queue);
  }

  /**
   * Stores an upload, to be checked.
   *
   * @param to a group, or empty for the class
   */
  public Share receive(String owner, String to, String title, boolean keepsNotes, InputStream body)
      throws IOException {
    if (title.length() > Limits.TITLE_CHARS) {
      throw new InputException("A title may have " + Limits.TITLE_CHARS + " characters.");
    }
    Accounts accounts = new Accounts(resources.database());
    String recipient =
        to.isEmpty()
            ? null
            : accounts
                .named(to)
                .orElseThrow(
                    () ->
                        new InputException(
                            "There is no group '"
                                + to
                                + "'; choose from "
                                + String.join(", ", accounts.groups())
                                + "."))
                .name();
    try (Upload upload = new Upload(resources.folder())) {
      upload.receive(body, Limits.REPLAY_BYTES);
      quota.requireRoom(owner, upload.bytes());
      Supplier<Share> storing =
          () -> {
            Share share = stored.add(owner, recipient, title, keepsNotes, upload.bytes());
            upload.keepAs(resources.folder().upload(share.id()));
            return share;
          };
      return checks.admit(
          owner, Limits.CHECKS_WAITING, () -> queue(resources.database().resultOfOneStep(storing)));
    }
  }

  private Share queue(Share share) {
    checks.add(share.owner(), share.id(), () -> check(share));
    return share;
  }

  private void check(Share share) throws IOException, InterruptedException {
    Path upload = resources.folder().upload(share.id());
    Path copy = resources.folder().shared(share.id());
    try {
      ShareTask.Result result =
          resources
              .tasks()
              .run(
                  new ShareTask(
                      upload.toString(),
                      copy.toString(),
                      share.owner(),
                      share.keepsNotes(),
                      new Accounts(resources.database()).groups()),
                  Limits.SHARE_TIME,
                  line -> {});
      resources.folder().sync(copy);
      stored.settle(share.id(), result.verdict(), result.report(), Files.size(copy));
    } catch (TaskFailure e) {
      stored.settle(share.id(), null, e.reason(), 0);
    }
    Files.delete(upload);
  }

  public Optional<Path> fileOf(Share share) {
    return Optional.of(resources.folder().shared(share.id()))
        .filter(file -> share.state() == Share.State.SHARED && Files.exists(file));
  }

  public void delete(Share share) throws IOException, InterruptedException {
    checks.cancel(share.id());
    synchronized (changing) {
      stored.remove(share.id());
      Files.deleteIfExists(resources.folder().upload(share.id()));
      Files.deleteIfExists(resources.folder().shared(share.id()));
    }
  }

  public Discussion discussionOf(Share share, Account reader) {
    Path file =
        fileOf(share).orElseThrow(() -> new ConflictResponse("This replay has not been shared."));
    return new Discussion(
        resources, file, changing, () -> stored.find(share.id(), reader).isPresent());
  }
}
