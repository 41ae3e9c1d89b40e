package terrarium.classroom.work;

import static java.util.Objects.requireNonNull;

import io.javalin.http.ConflictResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import terrarium.classroom.Limits;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.Practice;
import terrarium.classroom.store.Practices;
import terrarium.classroom.tasks.PracticeTask;
import terrarium.classroom.tasks.TaskFailure;
import terrarium.game.InputException;
import terrarium.game.Settings;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.tournament.plan.TournamentTemplate;

/** Queues and plays the groups' practice matches. */
public final class PracticeMatches {
  private final ClassResources resources;
  private final JobQueue queue;
  private final DiskQuota quota;
  private final Practices stored;
  private final Object remarking = new Object();

  PracticeMatches(ClassResources resources, JobQueue queue, DiskQuota quota) {
    this.resources = resources;
    this.queue = queue;
    this.quota = quota;
    stored = new Practices(resources.database());
    stored.requeue().forEach(this::queue);
  }

  public Practice ask(String owner, PracticeRequest request) {
    Practice.Request resolved = request.resolved(owner, resources);
    quota.requireRoom(owner, 0);
    return queue.admit(owner, Limits.PRACTICE_WAITING, () -> queue(stored.add(owner, resolved)));
  }

  private Practice queue(Practice match) {
    queue.add(match.owner(), match.id(), () -> play(match));
    return match;
  }

  /** The ids of the matches that wait, in the order in which they will start. */
  public List<Object> order() {
    return queue.order();
  }

  /** A match's file, finished or growing, once there is something to watch. */
  public Optional<Path> fileOf(long id) {
    // In this order a file that is moved meanwhile is still found.
    return Stream.of(resources.folder().practiceUnderWay(id), resources.folder().practice(id))
        .filter(file -> file.toFile().length() > 0)
        .findFirst();
  }

  public Discussion discussionOf(Practice match, Account reader) {
    if (match.state() != Practice.State.FINISHED) {
      throw new ConflictResponse("Only a finished match takes remarks.");
    }
    return new Discussion(
        resources,
        resources.folder().practice(match.id()),
        remarking,
        () -> stored.find(match.id(), reader).isPresent());
  }

  public void delete(Practice match) throws IOException, InterruptedException {
    queue.cancel(match.id());
    stored.remove(match.id());
    Files.deleteIfExists(resources.folder().practice(match.id()));
  }

  private void play(Practice match) throws IOException, InterruptedException {
    Path growing = resources.folder().practiceUnderWay(match.id());
    Path finished = resources.folder().practice(match.id());
    Files.createDirectories(requireNonNull(growing.getParent()));
    stored.update(match.id(), Practice.State.PLAYING, null, 0);
    try {
      resources.tasks().run(taskOf(match, growing), Limits.PRACTICE_TIME, line -> {});
      Files.move(growing, finished, StandardCopyOption.ATOMIC_MOVE);
      resources.folder().sync(finished);
      stored.update(match.id(), Practice.State.FINISHED, null, Files.size(finished));
    } catch (TaskFailure | InputException e) {
      stored.update(match.id(), Practice.State.FAILED, e.getMessage(), 0);
    } finally {
      Files.deleteIfExists(growing);
    }
    quota.trim(match.owner());
  }

  private PracticeTask taskOf(Practice match, Path file) {
    Practice.Request asked = match.asked();
    TournamentTemplate terms = resources.file().get().practice();
    Settings given =
        terms.settings().stream()
            .filter(setting -> setting.values().equals(asked.parameters()))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException("the instructor has since removed its setting; ask again"));
    return new PracticeTask(
        PracticeRequest.setupOf(resources.game(), given, asked.seed(), asked.players().size()),
        asked.players().stream().map(seat -> playerOf(seat, match)).toList(),
        new HostOptions(terms.time(), resources.options().isolation(), null, false),
        file.toString());
  }

  private PracticeTask.Player playerOf(Practice.Seat seat, Practice match) {
    Integer version = seat.version();
    if (version == null) {
      return new PracticeTask.Player(new PlayerSpec("", seat.name()), seat.name(), true);
    }
    PlayerSpec spec =
        new HandIns(resources.database())
            .find(seat.name(), version)
            .orElseThrow()
            .playerIn(resources.folder());
    return new PracticeTask.Player(
        new PlayerSpec(match.asked().seatNameOf(seat), spec.player(), spec.settings()),
        HandIn.label(version),
        seat.name().equals(match.owner()));
  }
}
