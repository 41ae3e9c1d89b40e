package terrarium.analysis.sql;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.logs.LogText;
import terrarium.export.CommandText;

/**
 * What a check found in one or more replays.
 *
 * @param rows how many violations
 * @param replays how many of those that it ran on had any
 * @param first the earliest one's columns, but for {@code replay}; empty if there is none
 * @param replay where that one is; null if no one replay is known
 */
public record CheckResult(
    String name,
    long rows,
    int replays,
    Map<String, @Nullable Object> first,
    @Nullable Path replay) {
  public boolean failed() {
    return rows > 0;
  }

  /** The same, of a replay that has since been put in this place. */
  public CheckResult movedTo(Path file) {
    return new CheckResult(name, rows, replays, first, file);
  }

  /** This and the same check's result for later replays. */
  public CheckResult plus(CheckResult later) {
    CheckResult earliest = failed() ? this : later;
    return new CheckResult(
        name, rows + later.rows, replays + later.replays, earliest.first, earliest.replay);
  }

  /** The name, the count, the first row, and the command that opens its moment. */
  public List<String> lines() {
    if (!failed()) {
      return List.of("Check " + name + ": ok");
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "Check "
            + name
            + ": FAILED, with "
            + LogText.count(rows, "row")
            + (replays > 1 ? " in " + replays + " replays" : ""));
    if (!first.isEmpty()) {
      lines.add("  First: " + Violations.textOf(first));
    }
    if (replay != null) {
      lines.add("  " + CommandText.toView(Violations.tickOf(first), replay));
    }
    return lines;
  }
}
