package terrarium.analysis;

import java.util.Locale;
import terrarium.tournament.plan.Plan;

/** Whether something of a player is as it was in an earlier tournament. The strongest is last. */
enum ChangeStatus {
  SAME,
  UNKNOWN,
  CHANGED;

  /** Release 1's hash is of another kind, and could miss a program's files. */
  static ChangeStatus ofCode(Plan.Contestant now, Plan.Contestant before) {
    if (now.standsIn() || before.standsIn()) {
      return UNKNOWN;
    }
    if (now.contents() != null && before.contents() != null) {
      return now.contents().equals(before.contents()) ? SAME : CHANGED;
    }
    // A later release keeps such a hash only for files that it has found to be the same.
    boolean checked = now.contents() != null || before.contents() != null;
    return checked && now.fingerprint().equals(before.fingerprint()) ? SAME : UNKNOWN;
  }

  static ChangeStatus ofSettings(Plan.Contestant now, Plan.Contestant before) {
    if (now.standsIn() || before.standsIn()) {
      return UNKNOWN;
    }
    return now.settings().equals(before.settings()) ? SAME : CHANGED;
  }

  ChangeStatus and(ChangeStatus other) {
    return compareTo(other) < 0 ? other : this;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
