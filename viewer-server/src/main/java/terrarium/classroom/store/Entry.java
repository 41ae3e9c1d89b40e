package terrarium.classroom.store;

import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which of a group's versions plays in a round, and why.
 *
 * @param version null if none does
 */
public record Entry(String owner, @Nullable Integer version, Reason reason) {
  /** The first three have a version. */
  public enum Reason {
    ON_TIME("on time"),
    EXTENSION("by extension"),
    LET_IN("late, and let in"),
    REFUSED("refused"),
    LATE("late"),
    NONE("no hand-in");

    private final String words;

    Reason(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  /**
   * What a round allows one group.
   *
   * @param time of the freeze, after which nothing counts
   * @param ownDeadline the deadline with the group's extension
   * @param letIn a version that plays however late it is
   * @param frozenWith the version that it has had in this round, which stays even if it is
   *     withdrawn, or refused by a later check
   */
  public record Terms(
      long time,
      long deadline,
      long ownDeadline,
      @Nullable Integer letIn,
      @Nullable Integer frozenWith) {}

  /** The one rule for it. */
  public static Entry of(HandInHistory group, Terms terms) {
    Integer onTime = group.activeAt(Math.min(terms.time(), terms.deadline()), terms.frozenWith());
    long closing = Math.min(terms.time(), terms.ownDeadline());
    Integer inTime = group.activeAt(closing, terms.frozenWith());
    Integer letIn = terms.letIn();
    if (letIn != null && !letIn.equals(inTime) && group.canPlay(letIn, terms.frozenWith())) {
      return new Entry(group.owner(), letIn, Reason.LET_IN);
    }
    if (inTime != null) {
      return new Entry(
          group.owner(), inTime, inTime.equals(onTime) ? Reason.ON_TIME : Reason.EXTENSION);
    }
    Reason absence = group.activeAt(terms.time(), null) == null ? Reason.NONE : Reason.LATE;
    return new Entry(group.owner(), null, group.hadRefusalBy(closing) ? Reason.REFUSED : absence);
  }

  /** By group. */
  public static SortedMap<String, Integer> versionsOf(Collection<Entry> entries) {
    SortedMap<String, Integer> versions = new TreeMap<>();
    entries.forEach(entry -> versions.compute(entry.owner(), (owner, none) -> entry.version()));
    return versions;
  }

  /** As in "version 2 (on time)". */
  public String words() {
    return (version == null ? "no version" : HandIn.label(version)) + " (" + reason.words() + ")";
  }
}
