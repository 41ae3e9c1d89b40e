package terrarium.classroom.work;

import io.javalin.http.ConflictResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import terrarium.classroom.ClassFile;
import terrarium.classroom.Limits;
import terrarium.classroom.store.Corrections;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.LostFiles;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.tasks.CheckTask;
import terrarium.classroom.tasks.TaskFailure;
import terrarium.game.InputException;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.game.TimeLimits;
import terrarium.host.HostOptions;
import terrarium.host.clock.TimeOverrides;
import terrarium.tournament.plan.TournamentTemplate;

/** Checks hand-ins, for the first time or again. */
public final class HandInChecker {
  private final ClassResources resources;
  private final JobQueue checks;
  private final HandIns stored;

  HandInChecker(ClassResources resources, JobQueue checks) {
    this.resources = resources;
    this.checks = checks;
    stored = new HandIns(resources.database());
    stored.unchecked().forEach(this::queue);
  }

  HandIn queue(HandIn handIn) {
    checks.add(handIn.owner(), handIn.archive(), () -> check(handIn));
    return handIn;
  }

  /** It keeps its time of receipt, so if it passes it has been active since then. */
  public HandIn checkAgain(String owner, int version) {
    synchronized (resources.versionsLock()) {
      HandIn handIn = stored.find(owner, version).orElseThrow();
      if (handIn.state() == HandIn.State.WITHDRAWN) {
        throw new ConflictResponse("Version " + version + " has been withdrawn.");
      }
      if (handIn.state() == HandIn.State.CHECKING) {
        return handIn;
      }
      resources
          .database()
          .inOneStep(
              () -> {
                stored.unsettle(handIn);
                new Corrections(resources.database())
                    .add(
                        null,
                        owner,
                        "Version "
                            + version
                            + ", which was "
                            + handIn.state().name().toLowerCase(Locale.ROOT)
                            + ", is checked again");
              });
      return queue(stored.find(owner, version).orElseThrow());
    }
  }

  private void check(HandIn handIn) throws InterruptedException {
    CheckTask.Result result = resultOf(handIn);
    stored.settle(
        handIn,
        result.accepted() ? HandIn.State.ACCEPTED : HandIn.State.REFUSED,
        result.report(),
        result.unpackedBytes());
  }

  private CheckTask.Result resultOf(HandIn handIn) throws InterruptedException {
    if (new LostFiles(resources.folder(), resources.database()).of(handIn).isPresent()) {
      return new CheckTask.Result(false, "The server has lost its file; hand it in again.", 0);
    }
    String archive = resources.folder().root().resolve(handIn.archive()).toString();
    try {
      CheckTask task =
          new CheckTask(
              setup(),
              handIn.playerIn(resources.folder()),
              archive,
              HandInRequest.archiveEndingOf(handIn.name()).isPresent() ? handIn.name() : "",
              new HostOptions(mostTime(), resources.options().isolation(), null, false));
      return resources.tasks().run(task, Limits.CHECK_TIME, line -> {});
    } catch (TaskFailure | InputException e) {
      return new CheckTask.Result(
          false,
          "It could not be checked: "
              + String.valueOf(e.getMessage()).replace(archive, handIn.name()),
          0);
    }
  }

  /**
   * The first setting of the next round, or else of practice, over the game's short match. A player
   * could print what it is shown, so a round that hides its parameters is passed over.
   */
  private Setup setup() {
    ClassFile file = resources.file().get();
    Rounds rounds = new Rounds(resources.database());
    Stream<TournamentTemplate> next =
        file.rounds().stream()
            .filter(
                round ->
                    !round.hidesParameters()
                        && rounds.named(round.name()).state() == Round.State.OPEN)
            .limit(1)
            .map(ClassFile.Round::terms);
    Map<String, String> values = new HashMap<>(resources.games().trial(resources.game()));
    Map<String, TextFile> files = new HashMap<>();
    Settings given =
        Stream.concat(next, Stream.of(file.practice()))
            .map(terms -> terms.settings().get(0))
            .filter(setting -> !setting.values().isEmpty())
            .findFirst()
            .orElse(new Settings(Map.of(), Map.of()));
    values.keySet().removeAll(given.values().keySet());
    Settings trial = Settings.parse(resources.game(), values, 1);
    values.putAll(trial.values());
    values.putAll(given.values());
    files.putAll(trial.files());
    files.putAll(given.files());
    return Setup.of(
        resources.game(), new Settings(values, files).checkedFor(resources.game()), 1, 1);
  }

  /** So that nothing is refused which some round would let play. */
  private TimeOverrides mostTime() {
    ClassFile file = resources.file().get();
    TimeLimits usual = resources.game().timeLimits(setup().settings());
    List<TimeLimits> all =
        Stream.concat(
                Stream.of(file.practice()), file.rounds().stream().map(ClassFile.Round::terms))
            .map(terms -> terms.time().applyTo(usual))
            .toList();
    return all.contains(TimeLimits.NONE)
        ? new TimeOverrides(null, null, true)
        : new TimeOverrides(
            all.stream().mapToDouble(TimeLimits::bankSeconds).max().orElseThrow(),
            all.stream().mapToDouble(TimeLimits::hangSeconds).max().orElseThrow(),
            false);
  }
}
