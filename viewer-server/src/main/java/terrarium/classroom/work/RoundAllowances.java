package terrarium.classroom.work;

import io.javalin.http.ConflictResponse;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.ClassFile;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.Allowances;
import terrarium.classroom.store.Corrections;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.game.InputException;

/** Gives and takes back extensions and late versions, and records each change. */
public final class RoundAllowances {
  private final ClassResources resources;
  private final Allowances stored;
  private final Corrections record;
  private @Nullable List<Object> lastCopied;

  RoundAllowances(ClassResources resources) {
    this.resources = resources;
    stored = new Allowances(resources.database());
    record = new Corrections(resources.database());
  }

  /** Brings the database up to date with the extensions in {@code class.yaml}. */
  public synchronized void copyFromFile() {
    ClassFile file = resources.file().get();
    List<String> groups = new Accounts(resources.database()).groups();
    if (List.of(file, groups).equals(lastCopied)) {
      return;
    }
    Set<Allowances.Extension> wanted = new LinkedHashSet<>();
    for (ClassFile.Round round : file.rounds()) {
      for (ClassFile.Extension given : round.extensions()) {
        groups.stream()
            .filter(given.group().text()::equalsIgnoreCase)
            .forEach(
                group ->
                    wanted.add(
                        new Allowances.Extension(
                            round.name(), group, true, given.deadline().toEpochMilli())));
      }
    }
    resources
        .database()
        .inOneStep(
            () -> {
              for (Allowances.Extension old : stored.extensions()) {
                if (old.inFile() && !wanted.remove(old)) {
                  takeBack(old);
                }
              }
              wanted.forEach(this::give);
            });
    lastCopied = List.of(file, groups);
  }

  /** With null, it takes back the one that was given here. */
  public void extend(String round, String group, @Nullable Instant until) {
    Instant deadline = resources.planned(round).deadline();
    if (until != null && (deadline == null || !until.isAfter(deadline))) {
      throw new InputException(
          deadline == null
              ? round + " has no deadline to extend."
              : "An extension must be later than the round's deadline.");
    }
    resources
        .database()
        .inOneStep(
            () -> {
              if (until != null) {
                give(new Allowances.Extension(round, group, false, until.toEpochMilli()));
                return;
              }
              takeBack(
                  stored.extensions().stream()
                      .filter(
                          old ->
                              old.round().equals(round)
                                  && old.owner().equals(group)
                                  && !old.inFile())
                      .findFirst()
                      .orElseThrow(
                          () ->
                              new ConflictResponse(
                                  "No extension was given here. Take one in class.yaml out of that file.")));
            });
  }

  private void give(Allowances.Extension given) {
    stored.add(given);
    record.add(given.round(), given.owner(), "Given an extension " + words(given));
  }

  private void takeBack(Allowances.Extension old) {
    stored.remove(old);
    record.add(old.round(), old.owner(), "Lost its extension " + words(old));
  }

  private String words(Allowances.Extension extension) {
    return "to "
        + DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm z", Locale.ROOT)
            .format(
                Instant.ofEpochMilli(extension.deadline()).atZone(resources.file().get().zone()))
        + (extension.inFile() ? ", in class.yaml" : "");
  }

  /**
   * Has a version play from the round's next freeze on, however late it is. Null takes that back.
   */
  public void letIn(String round, String group, @Nullable Integer version) {
    resources.planned(round);
    requireAccepted(group, version);
    store(round, group, version);
  }

  void requireAccepted(String group, @Nullable Integer version) {
    if (version != null
        && new HandIns(resources.database())
            .find(group, version)
            .filter(handIn -> handIn.state() == HandIn.State.ACCEPTED)
            .isEmpty()) {
      throw new ConflictResponse(group + " has no accepted version " + version + ".");
    }
  }

  void store(String round, String group, @Nullable Integer version) {
    resources
        .database()
        .inOneStep(
            () -> {
              Integer before = stored.letInto(round).get(group);
              if (!Objects.equals(before, version)) {
                stored.letIn(round, group, version);
                record.add(
                    round,
                    group,
                    version == null
                        ? "Version " + before + " is no longer let in"
                        : "Version " + version + " is let in");
              }
            });
  }
}
