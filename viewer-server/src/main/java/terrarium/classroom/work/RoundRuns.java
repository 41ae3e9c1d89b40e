package terrarium.classroom.work;

import io.javalin.http.ConflictResponse;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import terrarium.classroom.ClassFile;
import terrarium.classroom.Names;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.Corrections;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.LostFiles;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.tasks.TaskFailure;
import terrarium.game.InputException;
import terrarium.host.pool.WorkerPool;
import terrarium.tournament.run.TournamentFolder;

/** Takes the instructor's steps with rounds, and plays them one at a time. */
public final class RoundRuns {
  private final ClassResources resources;
  private final JobQueue queue;
  private final RoundAllowances allowances;
  private final RoundFreezer freezer;
  private final Rounds stored;
  private final Map<String, RoundProgress> underWay = new ConcurrentHashMap<>();

  RoundRuns(ClassResources resources, JobQueue queue, RoundAllowances allowances) {
    this.resources = resources;
    this.queue = queue;
    this.allowances = allowances;
    freezer = new RoundFreezer(resources, allowances);
    stored = new Rounds(resources.database());
    stored.all().stream().filter(Round::isUnderWay).map(Round::name).forEach(this::queue);
  }

  /** The progress of a round that is being played. */
  public Optional<RoundProgress> progressOf(String name) {
    return Optional.ofNullable(underWay.get(name));
  }

  /** Whether its folder has results of its present versions, and not only of an earlier freeze. */
  public boolean hasResults(Round round) {
    return round.frozen()
        && progressOf(round.name()).map(RoundProgress::matches).orElse(round.matches()) > 0
        && new TournamentFolder(resources.folder().round(round.name())).hasPlan();
  }

  /** What would keep some of these rounds from being frozen as the instructor means. */
  public Optional<String> problemWith(List<ClassFile.Round> planned) {
    Optional<String> problem = resources.file().problem();
    Accounts accounts = new Accounts(resources.database());
    try {
      for (ClassFile.Round round : planned) {
        round.terms().requirePlayers(resources.games(), accounts.groups());
        for (ClassFile.Extension extension : round.extensions()) {
          if (accounts.named(extension.group().text()).isEmpty()) {
            throw extension.group().error("there is no group '" + extension.group().text() + "'");
          }
          if (round.deadline() != null && !extension.deadline().isAfter(round.deadline())) {
            throw extension.group().error("an extension must be later than the round's deadline");
          }
        }
      }
    } catch (InputException e) {
      return problem.or(() -> Optional.ofNullable(e.getMessage()));
    }
    return problem;
  }

  /** With {@code late}, a freeze lets in every late version, and else those given by group. */
  public RoundFreezer.Preview preview(String name, boolean late, Map<String, Integer> letIn)
      throws InterruptedException {
    requireFreezable(name);
    letIn.forEach(allowances::requireAccepted);
    return freezer.preview(
        stored.named(name).after(Round.Step.FREEZE, System.currentTimeMillis()).takingLate(late),
        letIn);
  }

  public synchronized void take(
      Round.Step step, String name, boolean late, Map<String, Integer> letIn)
      throws InterruptedException {
    if (step == Round.Step.FREEZE) {
      requireFreezable(name);
      letIn.forEach(allowances::requireAccepted);
    } else if (step == Round.Step.REOPEN || stored.find(name).isEmpty()) {
      resources.planned(name);
    }
    stored
        .named(name)
        .obstacleTo(step)
        .ifPresent(
            obstacle -> {
              throw new ConflictResponse(obstacle);
            });
    if (step == Round.Step.STOP) {
      queue.cancel(name);
    }
    Round before = stored.named(name);
    // It may have ended by itself as it was being stopped.
    if (before.obstacleTo(step).isEmpty()) {
      Round after = before.after(step, System.currentTimeMillis());
      resources
          .database()
          .inOneStep(
              () -> {
                if (step == Round.Step.FREEZE) {
                  letIn.forEach((group, version) -> allowances.store(name, group, version));
                }
                store(step, step == Round.Step.FREEZE ? after.takingLate(late) : after);
              });
      if (after.isUnderWay()) {
        queue(name);
      }
    }
  }

  private void store(Round.Step step, Round round) {
    stored.save(round);
    Corrections record = new Corrections(resources.database());
    if (step == Round.Step.REOPEN) {
      record.add(round.name(), null, "Reopened");
      if (round.publications() == 0) {
        stored.saveEntries(round.name(), List.of());
      }
    } else if (step == Round.Step.UNPUBLISH) {
      record.add(round.name(), null, "Unpublished");
    } else if (step == Round.Step.PUBLISH && round.publications() > 1) {
      record.add(round.name(), null, "Published again");
    }
  }

  private void requireFreezable(String name) {
    Optional<String> problem = problemWith(resources.file().get().round(name).stream().toList());
    if (problem.isPresent()) {
      throw new ConflictResponse("Mend class.yaml first. " + problem.get());
    }
    resources.planned(name);
  }

  private void queue(String name) {
    queue.add(Names.INSTRUCTOR, name, () -> play(stored.named(name)));
  }

  private void play(Round queued) throws InterruptedException {
    String name = queued.name();
    RoundProgress progress = new RoundProgress(resources.folder());
    underWay.put(name, progress);
    Round round = queued;
    Round.State end = null;
    try {
      round = queued.frozen() ? queued : freezer.freeze(queued);
      new LostFiles(resources.folder(), resources.database())
          .requireNoneOf(new HandIns(resources.database()).of(stored.versionsIn(name)));
      resources.tasks().run(resources.roundTask(name), WorkerPool.NO_LIMIT, progress::read);
      resources.folder().sync(resources.folder().round(name));
      end = Round.State.FINISHED;
    } catch (ClosedByInterruptException e) {
      throw new InterruptedException();
    } catch (TaskFailure | InputException | NotFoundResponse | IOException e) {
      progress.stoppedBy(String.valueOf(e.getMessage()));
      end = Round.State.STOPPED;
    } finally {
      underWay.remove(name);
      stored.save(
          round.left(
              Objects.requireNonNullElse(end, round.state()),
              progress.matches(),
              progress.played(),
              progress.messages()));
    }
  }
}
