package terrarium.classroom.work;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.Limits;
import terrarium.classroom.store.Corrections;
import terrarium.classroom.store.Entry;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.tasks.PreviewTask;
import terrarium.classroom.tasks.TaskFailure;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;

/** Fixes a round's versions and seeds, and tells beforehand what that would change. */
public final class RoundFreezer {
  private static final long CHECKS_POLL_MILLIS = 100;

  /**
   * What a freeze would do.
   *
   * @param before by group, the entries of the last freeze
   * @param waiting the groups that have a hand-in which is still being checked
   * @param size null if no group has a version
   */
  public record Preview(
      List<Entry> entries,
      Map<String, Entry> before,
      List<String> waiting,
      PreviewTask.@Nullable Size size) {}

  private final ClassResources resources;
  private final RoundAllowances allowances;
  private final Rounds rounds;
  private final HandIns handIns;

  RoundFreezer(ClassResources resources, RoundAllowances allowances) {
    this.resources = resources;
    this.allowances = allowances;
    rounds = new Rounds(resources.database());
    handIns = new HandIns(resources.database());
  }

  /** Of a round as its freeze begins. */
  Preview preview(Round round, Map<String, Integer> letIn) throws InterruptedException {
    List<Entry> entries = entriesOf(round, letIn);
    List<HandIn> versions = handIns.of(Entry.versionsOf(entries)).toList();
    try {
      return new Preview(
          entries,
          rounds.entriesIn(round.name()),
          handIns.unchecked().stream().map(HandIn::owner).distinct().toList(),
          versions.isEmpty()
              ? null
              : resources
                  .tasks()
                  .run(
                      new PreviewTask(
                          resources.roundTask(round.name()),
                          textOf(round.running(versions), versions)),
                      Limits.PRACTICE_TIME,
                      line -> {}));
    } catch (TaskFailure e) {
      throw new InputException("It could not be frozen: " + e.reason(), e);
    }
  }

  /** A hand-in that came before the freeze counts, however long it waits for its check. */
  Round freeze(Round round) throws IOException, InterruptedException {
    while (true) {
      // No hand-in can be withdrawn, or checked again, between the choice and its being stored.
      synchronized (resources.versionsLock()) {
        if (handIns.unchecked().stream().noneMatch(handIn -> handIn.at() <= round.cutoff())) {
          return fix(round);
        }
      }
      Thread.sleep(CHECKS_POLL_MILLIS);
    }
  }

  private Round fix(Round round) throws IOException {
    List<Entry> entries = entriesOf(round, Map.of());
    List<HandIn> versions = handIns.of(Entry.versionsOf(entries)).toList();
    if (versions.isEmpty()) {
      throw new InputException(
          "no group had an accepted hand-in in time; freeze the round again once one has, including late hand-ins (--late) if its deadline has passed");
    }
    Round running = round.running(versions);
    Path file = resources.folder().frozenRound(round.name());
    OutputFile.write(file, textOf(running, versions).getBytes(UTF_8));
    resources.folder().sync(file);
    resources
        .database()
        .inOneStep(
            () -> {
              entries.stream()
                  .filter(entry -> round.takesLate() && entry.reason() == Entry.Reason.LET_IN)
                  .forEach(entry -> allowances.store(round.name(), entry.owner(), entry.version()));
              recordChanges(round, entries, round.needsNewSeeds(versions));
              rounds.saveEntries(round.name(), entries);
              rounds.save(running);
            });
    return running;
  }

  private List<Entry> entriesOf(Round round, Map<String, Integer> letIn) {
    allowances.copyFromFile();
    return new RoundEntries(resources, letIn).toFreeze(round);
  }

  private String textOf(Round round, List<HandIn> versions) {
    return "# Written when the round was frozen. Its seeds are secret until it is published.\n"
        + resources
            .planned(round.name())
            .terms()
            .text(
                versions.stream().map(HandIn::player).toList(),
                round::seedFor,
                resources.options().isolation());
  }

  private void recordChanges(Round round, List<Entry> entries, boolean hasNewSeeds) {
    Map<String, Entry> before = rounds.entriesIn(round.name());
    if (before.isEmpty()) {
      return;
    }
    Corrections record = new Corrections(resources.database());
    record.add(round.name(), null, "Frozen again" + (hasNewSeeds ? ", with new seeds" : ""));
    for (Entry entry : entries) {
      Entry old =
          before.getOrDefault(entry.owner(), new Entry(entry.owner(), null, Entry.Reason.NONE));
      if (!Objects.equals(old.version(), entry.version())) {
        record.add(
            round.name(), entry.owner(), "It has " + entry.words() + ", and had " + old.words());
      }
    }
  }
}
