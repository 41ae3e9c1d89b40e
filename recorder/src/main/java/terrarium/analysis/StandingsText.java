package terrarium.analysis;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import terrarium.export.TextTable;
import terrarium.player.SeatSettings;
import terrarium.tournament.plan.Plan;

/** Standings as tables, for people. */
public final class StandingsText {
  private StandingsText() {}

  /**
   * The ranking, each setting if there are several, and each player against the next or, if asked,
   * against all.
   */
  public static List<String> lines(Standings standings, boolean allPairs) {
    Plan plan = standings.plan();
    List<String> lines = new ArrayList<>(summary(standings));
    if (plan.settings().size() > 1) {
      lines.add("");
      lines.addAll(settings(standings).lines());
    }
    List<String> order = standings.players().stream().map(PlayerStats::name).toList();
    TextTable pairs = new TextTable().add("Pair", "Difference", "95% interval", "Significant");
    standings.pairs().stream()
        .filter(pair -> allPairs || order.indexOf(pair.second()) == order.indexOf(pair.first()) + 1)
        .forEach(
            pair ->
                pairs.add(
                    pair.first() + " - " + pair.second(),
                    number(pair.difference().mean()),
                    interval(pair.difference()),
                    verdict(pair)));
    if (order.size() > 1) {
      lines.add("");
      lines.addAll(pairs.lines());
    }
    return lines;
  }

  /** The count of matches, and the ranking. */
  public static List<String> summary(Standings standings) {
    Plan plan = standings.plan();
    List<String> lines =
        new ArrayList<>(
            List.of(
                plan.game()
                    + ": "
                    + standings.matches()
                    + " of "
                    + plan.size()
                    + " matches"
                    + count(standings.missing(), "missing")
                    + count(standings.failed(), "failed")
                    + count(standings.superseded(), "superseded and not counted")
                    + (plan.higherIsBetter() ? "" : "; a lower score is better"),
                ""));
    TextTable table = new TextTable();
    List<PlayerStats> ranked = standings.players();
    for (int place = 0; place < ranked.size(); place++) {
      Map<String, String> row = row(standings, ranked.get(place));
      if (place == 0) {
        table.add(List.copyOf(row.keySet()));
      }
      table.add(List.copyOf(row.values()));
    }
    lines.addAll(table.lines());
    List<String> given =
        plan.players().stream()
            .filter(player -> !player.settings().isEmpty())
            .map(player -> player.name() + " has " + SeatSettings.text(player.settings()))
            .toList();
    if (!given.isEmpty()) {
      lines.add("");
      lines.addAll(given);
    }
    List<String> cautions = standings.cautions();
    if (!cautions.isEmpty()) {
      lines.add("");
      lines.addAll(cautions);
    }
    List<String> leftOut =
        Stream.concat(
                plan.skipped().stream()
                    .map(player -> "Skipped " + player.name() + ": " + player.reason()),
                standings.unusable().stream()
                    .map(
                        bad ->
                            "Not counted until the tournament is run again: "
                                + bad.file()
                                + ": "
                                + bad.problem()))
            .toList();
    if (!leftOut.isEmpty()) {
      lines.add("");
      lines.addAll(leftOut);
    }
    return lines;
  }

  private static Map<String, String> row(Standings standings, PlayerStats stats) {
    Map<String, String> row = new LinkedHashMap<>();
    row.put("#", Integer.toString(stats.rank()));
    row.put("Player", stats.name());
    row.put("Games", Integer.toString(stats.games()));
    row.put(standings.awardsPoints() ? "Points a game" : "Mean", number(stats.estimate().mean()));
    row.put("95% interval", interval(stats.estimate()));
    if (standings.awardsPoints()) {
      row.put("Points", Integer.toString(stats.points()));
      row.put("Won-drawn-lost", stats.wins() + "-" + stats.draws() + "-" + stats.losses());
      row.put("Mean score", number(stats.meanScore()));
    }
    standings
        .contributionOf(stats)
        .ifPresent(
            estimate -> {
              row.put(
                  "Contribution",
                  standings.isInseparable(stats) ? "inseparable" : withInterval(estimate));
              row.put("Per person", number(stats.scorePerSeat()));
              row.put("Last tick", String.format(Locale.ROOT, "%.0f", stats.meanTicks()));
            });
    if (standings.players().stream().anyMatch(any -> any.unscored() > 0)) {
      row.put("No score", Integer.toString(stats.unscored()));
    }
    if (standings.failed() > 0) {
      row.put("Failed", Integer.toString(stats.failed()));
    }
    row.put("Faults", Long.toString(stats.faults()));
    if (standings.players().stream().anyMatch(any -> any.outFromStart() > 0)) {
      row.put(
          "Out from the start",
          stats.outFromStart() == 0 ? "-" : stats.outFromStart() + " of " + stats.games());
    }
    return row;
  }

  private static TextTable settings(Standings standings) {
    List<String> order = standings.players().stream().map(PlayerStats::name).toList();
    TextTable table =
        new TextTable().add(Stream.concat(Stream.of("Setting"), order.stream()).toList());
    for (int setting = 0; setting < standings.plan().settings().size(); setting++) {
      String label =
          standings.plan().distinctionOf(setting).entrySet().stream()
              .map(value -> value.getKey() + " " + value.getValue())
              .collect(joining(", "));
      Stream<String> cells =
          standings.playersIn(setting).stream()
              .sorted(Comparator.comparingInt(stats -> order.indexOf(stats.name())))
              .map(PlayerStats::estimate)
              .map(StandingsText::withInterval);
      table.add(Stream.concat(Stream.of(label), cells).toList());
    }
    return table;
  }

  private static String count(long count, String what) {
    return count == 0 ? "" : ", " + count + " " + what;
  }

  private static String verdict(PairDifference pair) {
    return pair.significant() ? "yes" : pair.difference().hasInterval() ? "no" : "cannot tell";
  }

  private static String withInterval(Estimate estimate) {
    return number(estimate.mean())
        + (estimate.hasInterval() ? " (" + interval(estimate) + ")" : "");
  }

  static String interval(Estimate estimate) {
    return estimate.hasInterval() ? number(estimate.low()) + " to " + number(estimate.high()) : "-";
  }

  static String number(double value) {
    return Double.isNaN(value)
        ? "-"
        : String.format(Locale.ROOT, "%.2f", value).replace("-0.00", "0.00");
  }
}
