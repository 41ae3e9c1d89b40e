package terrarium.classroom.work;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import terrarium.classroom.ClassFile;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.Allowances;
import terrarium.classroom.store.Entry;
import terrarium.classroom.store.HandInHistory;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;

/** Gathers what {@link Entry#of} needs, for whoever asks which versions play in a round. */
public final class RoundEntries {
  /**
   * A group's place in a round.
   *
   * @param late the version that is active, if it came too late to play
   * @param extension its own deadline, if that is later than the round's
   */
  public record Place(
      Entry entry, @Nullable Integer late, @Nullable Integer letIn, @Nullable Long extension) {
    /** Whether it is too late for the group to change it. */
    public boolean isClosed(Round round, @Nullable Instant deadline) {
      return round.state() != Round.State.OPEN
          || (deadline != null
              && Objects.requireNonNullElse(extension, deadline.toEpochMilli())
                  < System.currentTimeMillis());
    }
  }

  private final ClassResources resources;
  private final Map<String, Integer> supposed;
  private final Rounds rounds;
  private final Allowances allowances;
  private final Function<String, HandInHistory> histories;

  /** It reads each group's hand-ins once, so make one for each question. */
  RoundEntries(ClassResources resources) {
    this(resources, Map.of());
  }

  /** The same, as if these versions had been let in too. */
  RoundEntries(ClassResources resources, Map<String, Integer> supposed) {
    this.resources = resources;
    this.supposed = supposed;
    rounds = new Rounds(resources.database());
    allowances = new Allowances(resources.database());
    Map<String, HandInHistory> read = new HashMap<>();
    histories = owner -> read.computeIfAbsent(owner, new HandIns(resources.database())::historyOf);
  }

  /** By group, as the round stands: what was frozen, or else what would be. */
  public SortedMap<String, Place> now(Round round, Predicate<String> isWanted) {
    SortedMap<String, Place> places =
        ifFrozenAt(
            round,
            round.state() == Round.State.OPEN || round.frozen()
                ? System.currentTimeMillis()
                : round.cutoff(),
            isWanted);
    if (round.frozen()) {
      Map<String, Entry> stored = rounds.entriesIn(round.name());
      stored.forEach(
          (owner, entry) -> {
            if (entry.version() != null && isWanted.test(owner)) {
              places.putIfAbsent(owner, new Place(entry, null, null, null));
            }
          });
      places.replaceAll(
          (owner, place) ->
              new Place(
                  stored.getOrDefault(owner, new Entry(owner, null, Entry.Reason.NONE)),
                  place.late(),
                  place.letIn(),
                  place.extension()));
    }
    return places;
  }

  /** By group. One that has been removed stays in a round that was published with it. */
  SortedMap<String, Place> ifFrozenAt(Round round, long time, Predicate<String> isWanted) {
    long deadline =
        resources
            .file()
            .get()
            .round(round.name())
            .map(ClassFile.Round::deadline)
            .map(Instant::toEpochMilli)
            .orElse(Long.MAX_VALUE);
    Map<String, Long> extensions = allowances.extensionsIn(round.name());
    Map<String, Integer> letIn = new HashMap<>(allowances.letInto(round.name()));
    letIn.putAll(supposed);
    Map<String, Entry> before = rounds.entriesIn(round.name());
    SortedMap<String, Place> places = new TreeMap<>();
    for (String group :
        new Accounts(resources.database()).groups().stream().filter(isWanted).toList()) {
      long own = Math.max(deadline, extensions.getOrDefault(group, deadline));
      Integer frozenWith = before.containsKey(group) ? before.get(group).version() : null;
      HandInHistory history = histories.apply(group);
      Entry entry =
          Entry.of(history, new Entry.Terms(time, deadline, own, letIn.get(group), frozenWith));
      Integer active = history.activeAt(time, frozenWith);
      boolean isLate =
          !Objects.equals(active, entry.version())
              && !Objects.equals(active, history.activeAt(own, frozenWith));
      places.put(
          group,
          new Place(
              entry,
              isLate && own < time ? active : null,
              letIn.get(group),
              own > deadline ? own : null));
    }
    before.forEach(
        (owner, entry) -> {
          if (round.publications() > 0 && entry.version() != null && isWanted.test(owner)) {
            places.putIfAbsent(owner, new Place(entry, null, null, null));
          }
        });
    return places;
  }

  /** What a freeze of the round writes down. */
  List<Entry> toFreeze(Round round) {
    return ifFrozenAt(round, round.cutoff(), any -> true).values().stream()
        .map(
            place ->
                round.takesLate() && place.late() != null
                    ? new Entry(place.entry().owner(), place.late(), Entry.Reason.LET_IN)
                    : place.entry())
        .toList();
  }

  /**
   * Release 2 stored only versions. One that was not on time must have been let in, and stays so.
   */
  void addMissingReasons() {
    for (Round round : rounds.all()) {
      if (rounds.lacksReasons(round.name())) {
        Map<String, Integer> played = rounds.versionsIn(round.name());
        List<Entry> entries = new ArrayList<>();
        for (Place place : ifFrozenAt(round, round.cutoff(), any -> true).values()) {
          String owner = place.entry().owner();
          Integer version = played.get(owner);
          if (Objects.equals(version, place.entry().version())) {
            entries.add(place.entry());
          } else if (version != null) {
            allowances.letIn(round.name(), owner, version);
            entries.add(new Entry(owner, version, Entry.Reason.LET_IN));
          }
        }
        rounds.saveEntries(round.name(), entries);
      }
    }
  }
}
