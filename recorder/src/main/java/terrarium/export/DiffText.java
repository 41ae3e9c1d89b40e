package terrarium.export;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import terrarium.game.Games;
import terrarium.replay.Outcome;
import terrarium.replay.Overview;
import terrarium.replay.Replay;
import terrarium.rerun.Diff;

/** What {@code diff} found, for a terminal or for a pull request. */
public final class DiffText {
  private DiffText() {}

  /** Of two files that are both there. */
  public static List<String> lines(ReplayChange change) {
    Outcome one = Overview.read(requireNonNull(change.before())).outcome();
    Outcome other = Overview.read(requireNonNull(change.after())).outcome();
    if (change.difference() == null) {
      try (Replay replay = Replay.open(change.before())) {
        return List.of("The same, from tick 0 to " + replay.lastTick() + ".");
      }
    }
    List<String> changes =
        one == null || other == null
            ? List.of("unknown, because a summary is missing")
            : Diff.ofOutcomes(one, other);
    return List.of(
        "First difference: " + change.difference().describe("A", "B"),
        "Outcome, A -> B: "
            + (changes.isEmpty()
                ? "the same scores, length and faults"
                : String.join("; ", changes)));
  }

  /** Of two folders. */
  public static List<String> lines(List<ReplayChange> changes) {
    List<String> lines = new ArrayList<>();
    for (ReplayChange change : changes) {
      if (!change.isSame()) {
        lines.add(change.name() + ": " + change.status());
      }
      if (change.difference() != null) {
        lines(change).forEach(line -> lines.add("  " + line));
      }
    }
    lines.add(totals(changes));
    return lines;
  }

  public static List<String> markdown(List<ReplayChange> changes, Games games) {
    List<String> lines = new ArrayList<>(List.of("**Replays: " + totals(changes) + "**"));
    for (ReplayChange change : changes) {
      if (change.isSame()) {
        continue;
      }
      lines.addAll(List.of("", "### " + escaped(change.name()) + ": " + change.status(), ""));
      if (change.difference() != null) {
        lines.addAll(
            List.of(
                "First difference: " + escaped(change.difference().describe("the old", "the new")),
                ""));
      }
      lines.addAll(table(figuresOf(change.before(), games), figuresOf(change.after(), games)));
    }
    return lines;
  }

  private static Map<String, String> figuresOf(@Nullable Path file, Games games) {
    if (file == null) {
      return Map.of();
    }
    try (Replay replay = Replay.open(file)) {
      return MatchAccount.of(replay, games).figures();
    }
  }

  /** What has changed is in bold. */
  private static List<String> table(Map<String, String> before, Map<String, String> after) {
    List<String> labels = new ArrayList<>(before.keySet());
    int place = 0;
    for (String label : after.keySet()) {
      if (!before.containsKey(label)) {
        labels.add(place, label);
      }
      place = labels.indexOf(label) + 1;
    }
    List<String> lines = new ArrayList<>(List.of("| | Before | After |", "|---|---|---|"));
    for (String label : labels) {
      String old = before.isEmpty() ? "" : escaped(before.getOrDefault(label, "none"));
      String now = after.isEmpty() ? "" : escaped(after.getOrDefault(label, "none"));
      boolean changed = !old.isEmpty() && !now.isEmpty() && !old.equals(now);
      lines.add(
          "| " + escaped(label) + " | " + old + " | " + (changed ? "**" + now + "**" : now) + " |");
    }
    return lines;
  }

  private static String totals(List<ReplayChange> changes) {
    return changes.stream()
        .collect(Collectors.groupingBy(ReplayChange::status, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(count -> count.getValue() + " " + count.getKey())
        .collect(joining(", "));
  }

  /** A name from a file makes no markup, and a space of no width keeps it from calling anyone. */
  private static String escaped(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]<>|&#~$]", "\\\\$0")
        .replace("@", "@&#8203;")
        .replaceAll("\\R", " ");
  }
}
