package terrarium.classroom.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ConflictResponse;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import terrarium.classroom.ClassFile;
import terrarium.classroom.Names;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.LostFiles;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.tasks.RoundTask;
import terrarium.classroom.tasks.TaskFailure;
import terrarium.game.InputException;
import terrarium.host.PlayerSpec;
import terrarium.host.pool.WorkerPool;
import terrarium.replay.OutputFile;

/** Takes rounds from frozen to published, and plays them one at a time. */
public final class RoundRuns {

  private static final long CHECKS_POLL_MILLIS = 100;

  private final ClassResources resources;
  private final JobQueue queue;
  private final Rounds stored;
  private final HandIns handIns;
  private final Map<String, RoundProgress> underWay = new ConcurrentHashMap<>();

  RoundRuns(ClassResources resources, JobQueue queue) {
    this.resources = resources;
    this.queue = queue;
    stored = new Rounds(resources.database());
    handIns = new HandIns(resources.database());
    stored.all().stream().filter(Round::isUnderWay).map(Round::name).forEach(this::queue);
  }

  /** The time whose active versions would play if a round were frozen now. */
  public static long cutoffOf(ClassFile.Round planned) {
    Instant deadline = planned.deadline();
    return Math.min(
        System.currentTimeMillis(), deadline == null ? Long.MAX_VALUE : deadline.toEpochMilli());
  }

  /** The progress of a round that is being played. */
  public Optional<RoundProgress> progressOf(String name) {
    return Optional.ofNullable(underWay.get(name));
  }

  /** What would keep some of these rounds from being frozen as the instructor means. */
  public Optional<String> problemWith(List<ClassFile.Round> planned) {
    Optional<String> problem = resources.file().problem();
    List<String> groups = new Accounts(resources.database()).groups();
    try {
      planned.forEach(round -> round.terms().requirePlayers(resources.games(), groups));
    } catch (InputException e) {
      return problem.or(() -> Optional.ofNullable(e.getMessage()));
    }
    return problem;
  }

  public synchronized void freeze(String name, boolean withLate) {
    Optional<String> problem = problemWith(resources.file().get().round(name).stream().toList());
    if (problem.isPresent()) {
      throw new ConflictResponse("Mend class.yaml first. " + problem.get());
    }
    ClassFile.Round planned = plannedRound(name);
    if (stored.find(name).isPresent()) {
      require(name, "frozen again", Round.State.STOPPED, Round.State.FINISHED);
    }
    stored.beginFreezing(name, withLate ? System.currentTimeMillis() : cutoffOf(planned));
    queue(name);
  }

  public synchronized void stop(String name) throws InterruptedException {
    require(name, "stopped", Round.State.FREEZING, Round.State.RUNNING);
    queue.cancel(name);
    if (stored.find(name).orElseThrow().isUnderWay()) {
      stored.setState(name, Round.State.STOPPED);
    }
  }

  public synchronized void resume(String name) {
    Round round = require(name, "resumed", Round.State.STOPPED, Round.State.FINISHED);
    stored.setState(name, round.frozen() ? Round.State.RUNNING : Round.State.FREEZING);
    queue(name);
  }

  public synchronized void publish(String name) {
    require(name, "published", Round.State.FINISHED);
    stored.setState(name, Round.State.PUBLISHED);
  }

  public synchronized void unpublish(String name) {
    require(name, "unpublished", Round.State.PUBLISHED);
    stored.unpublish(name);
  }

  private ClassFile.Round plannedRound(String name) {
    return resources
        .file()
        .get()
        .round(name)
        .orElseThrow(() -> new NotFoundResponse("class.yaml has no round '" + name + "'."));
  }

  private Round require(String name, String done, Round.State... states) {
    Round round =
        stored
            .find(name)
            .orElseThrow(
                () ->
                    new ConflictResponse(
                        plannedRound(name).name()
                            + " cannot be "
                            + done
                            + ", because it has not been frozen."));
    if (!List.of(states).contains(round.state())) {
      throw new ConflictResponse(
          name
              + " cannot be "
              + done
              + ", because it is "
              + round.state().name().toLowerCase(Locale.ROOT)
              + ".");
    }
    return round;
  }

  private void queue(String name) {
    queue.add(Names.INSTRUCTOR, name, () -> play(stored.find(name).orElseThrow()));
  }

  private void play(Round round) throws InterruptedException {
    String name = round.name();
    RoundProgress progress = new RoundProgress(resources.folder());
    underWay.put(name, progress);
    Round.State end = Round.State.STOPPED;
    try {
      if (!round.frozen()) {
        fixPlayers(round);
      }
      new LostFiles(resources.folder(), resources.database())
          .requireNoneOf(handIns.of(stored.versionsIn(name)));
      stored.setState(name, Round.State.RUNNING);
      ClassOptions options = resources.options();
      resources
          .tasks()
          .run(
              new RoundTask(
                  resources.folder().root().toString(), name, options.isolation(), options.jobs()),
              WorkerPool.NO_LIMIT,
              progress::read);
      resources.folder().sync(resources.folder().round(name));
      end = Round.State.FINISHED;
    } catch (ClosedByInterruptException e) {
      throw new InterruptedException();
    } catch (TaskFailure | InputException | NotFoundResponse | IOException e) {
      progress.stoppedBy(String.valueOf(e.getMessage()));
    } finally {
      stored.setProgress(name, progress.matches(), progress.played(), progress.messages());
      underWay.remove(name);
    }
    stored.setState(name, end);
  }

  /** A hand-in that came in time counts, however long it waits for its check. */
  private void fixPlayers(Round round) throws IOException, InterruptedException {
    while (handIns.unchecked().stream().anyMatch(handIn -> handIn.at() <= round.cutoff())) {
      Thread.sleep(CHECKS_POLL_MILLIS);
    }
    Map<String, Integer> versions = handIns.activeAt(round.cutoff());
    if (versions.isEmpty()) {
      throw new InputException(
          "no group had an accepted hand-in in time; freeze the round again once one has, including late hand-ins (--late) if its deadline has passed");
    }
    List<PlayerSpec> players = handIns.of(versions).map(HandIn::player).toList();
    String text =
        plannedRound(round.name())
            .terms()
            .text(players, round::seedFor, resources.options().isolation());
    OutputFile.write(
        resources.folder().frozenRound(round.name()),
        ("# Written when the round was frozen. Its seeds are secret until it is published.\n"
                + text)
            .getBytes(UTF_8));
    resources.folder().sync(resources.folder().frozenRound(round.name()));
    stored.finishFreezing(round.name(), versions);
  }
}
