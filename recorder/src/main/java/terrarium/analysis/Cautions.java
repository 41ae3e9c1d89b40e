package terrarium.analysis;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import terrarium.tournament.plan.Plan;

/** What a tournament's results cannot show, and why, in a line each. */
final class Cautions {
  private final Plan plan;
  private final ResultTotals totals;
  private final LineupBalance balance;
  private final List<String> lines = new ArrayList<>();

  private Cautions(Plan plan, ResultTotals totals, LineupBalance balance) {
    this.plan = plan;
    this.totals = totals;
    this.balance = balance;
  }

  static List<String> of(Plan plan, ResultTotals totals, LineupBalance balance) {
    Cautions cautions = new Cautions(plan, totals, balance);
    if (totals.matches > 0) {
      cautions.addLineups();
      cautions.addSeeds();
      cautions.addContributions();
    }
    return cautions.lines;
  }

  private void addLineups() {
    if (balance.isFixedSample()) {
      lines.add(
          "This folder has one sample of line-ups for every seed, so a mean and a rank also reflect who a player met. There are no intervals, and no pair is tested. A new folder draws the line-ups afresh.");
    } else if (!names(player -> !balance.isInAll(player)).isEmpty()) {
      addAbout(
          balance::isInAll,
          "Every line-up has %s, whose mean does not compare with the others' and is not tested against them.");
    }
  }

  private void addSeeds() {
    int finished = totals.finishedSeeds.cardinality();
    if (finished < plan.seeds().size()) {
      lines.add(
          "Intervals, tests and contributions use only the seeds with no match missing: %d of %d."
              .formatted(finished, plan.seeds().size()));
    }
    if (finished < 2) {
      lines.add("Intervals need two seeds or more.");
    } else if (!balance.isFixedSample()
        && names(player -> totals.overall.get(player).estimate().hasInterval()).isEmpty()) {
      lines.add("Too few scores differ to give any interval.");
    }
    int needed = new PairTests(plan, totals, balance).seedsNeeded();
    if (finished > 0 && finished < needed) {
      lines.add(
          "Too few seeds for any pair to be significant: that takes %d or more.".formatted(needed));
    }
  }

  private void addContributions() {
    if (plan.cooperative()) {
      addAbout(
          totals::isInseparable,
          "The line-ups cannot separate the contribution of %s from other players'.");
      if (totals.finishedSeeds.cardinality() > 1 && !balance.isFixedSample()) {
        addAbout(
            player ->
                !Double.isNaN(totals.contributions.get(player).mean())
                    && !totals.contributions.get(player).hasInterval(),
            "Too few line-ups or seeds differ to give an interval for the contribution of %s.");
      }
    }
  }

  private void addAbout(IntPredicate players, String sentence) {
    String names = names(players);
    if (!names.isEmpty()) {
      lines.add(sentence.replace("%s", names));
    }
  }

  private String names(IntPredicate players) {
    return IntStream.range(0, plan.players().size())
        .filter(players)
        .mapToObj(player -> plan.players().get(player).name())
        .collect(joining(", "));
  }
}
