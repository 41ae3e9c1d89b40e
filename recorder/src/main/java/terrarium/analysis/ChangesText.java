package terrarium.analysis;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import terrarium.export.TextTable;
import terrarium.tournament.plan.Plan;

/** The changes between two tournaments as a table, for people. */
public final class ChangesText {
  private ChangesText() {}

  public static List<String> lines(Changes changes, Path older) {
    Plan plan = changes.now.plan();
    List<String> lines = new ArrayList<>();
    lines.add("Against " + older + scopeOf(changes) + ":");
    if (!changes.players.isEmpty()) {
      lines.add("");
      lines.addAll(table(changes).lines());
    }
    List<String> notes = new ArrayList<>();
    addNames("New: ", changes.joined(), changes.before.plan(), " (skipped before)", notes);
    addNames("Left: ", changes.left(), plan, " (skipped)", notes);
    notes.addAll(ChangeCautions.of(changes));
    if (!notes.isEmpty()) {
      lines.add("");
      lines.addAll(notes);
    }
    return lines;
  }

  private static String scopeOf(Changes changes) {
    Overlap overlap = changes.overlap;
    Plan plan = changes.now.plan();
    if (overlap.settings().isEmpty()) {
      return "";
    }
    return ", on the %d of %d settings".formatted(overlap.settings().size(), plan.settings().size())
        + (overlap.isUnpaired()
            ? " that it shares, unpaired"
            : " and %d of %d seeds that it shares"
                .formatted(overlap.seeds().size(), plan.seeds().size()))
        + (changes.now.awardsPoints() ? ", in points a game" : "");
  }

  private static TextTable table(Changes changes) {
    TextTable table =
        new TextTable()
            .add(
                "Player",
                "Before",
                "Now",
                "Change",
                "95% interval",
                "Significant",
                "Code",
                "Settings",
                "Company");
    for (Changes.Change change : changes.players) {
      Estimate difference = change.test().difference();
      String size = StandingsText.number(difference.mean());
      table.add(
          change.name(),
          StandingsText.number(change.before()),
          StandingsText.number(change.now()),
          size.startsWith("-") || size.equals("0.00") ? size : "+" + size,
          StandingsText.interval(difference),
          verdict(changes, change.test()),
          change.code().word(),
          change.settings().word(),
          change.otherPlayers().word());
    }
    return table;
  }

  private static String verdict(Changes changes, PairDifference test) {
    double change = test.difference().mean();
    if (test.significant()) {
      boolean moreIsBetter = changes.now.awardsPoints() || changes.now.plan().higherIsBetter();
      return (change > 0) == moreIsBetter ? "yes, better" : "yes, worse";
    }
    return test.difference().hasInterval() || change == 0 ? "no" : "cannot tell";
  }

  private static void addNames(
      String label, List<String> names, Plan lacking, String ifSkipped, List<String> lines) {
    List<String> skipped = lacking.skipped().stream().map(Plan.Skipped::name).toList();
    if (!names.isEmpty()) {
      lines.add(
          label
              + names.stream()
                  .map(name -> name + (skipped.contains(name) ? ifSkipped : ""))
                  .collect(joining(", ")));
    }
  }
}
