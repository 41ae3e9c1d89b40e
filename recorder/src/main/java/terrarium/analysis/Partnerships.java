package terrarium.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import terrarium.tournament.plan.Plan;

/**
 * How much more the teams that hold two players score than the other teams of the same setting and
 * seed. The differences are judged as those of {@link Standings#pairs()} are.
 */
public final class Partnerships {
  private record Partners(int one, int other) {}

  private record Round(int setting, int seed) {}

  private final Plan plan;
  private final Map<Partners, SeedSample> leads =
      new TreeMap<>(Comparator.comparingInt(Partners::one).thenComparingInt(Partners::other));
  private final Map<Partners, IntSummaryStatistics> lineups = new HashMap<>();

  private Partnerships(Plan plan) {
    this.plan = plan;
  }

  /** For every two players that were together in some teams of a seed, and not in all. */
  public static List<PairDifference> of(
      Plan plan, List<PlayedMatch> matches, BitSet finishedSeeds) {
    Partnerships partnerships = new Partnerships(plan);
    matches.stream()
        .filter(match -> !Double.isNaN(match.teamScore()))
        .collect(
            Collectors.groupingBy(
                match -> new Round(match.planned().setting(), match.planned().seed()),
                LinkedHashMap::new,
                Collectors.toList()))
        .forEach((round, teams) -> partnerships.add(round.seed(), teams));
    // No number of seeds shows how partners would do in the line-ups that a fixed sample lacks.
    return partnerships.judge(
        new LineupBalance(plan).isFixedSample() ? new BitSet() : finishedSeeds);
  }

  private void add(int seed, List<PlayedMatch> teams) {
    Map<Partners, DoubleSummaryStatistics> together = new HashMap<>();
    for (PlayedMatch team : teams) {
      List<Integer> players = team.players();
      double score = team.teamScore();
      for (int second = 0; second < players.size(); second++) {
        for (int first = 0; first < second; first++) {
          together
              .computeIfAbsent(
                  new Partners(players.get(first), players.get(second)),
                  unseen -> new DoubleSummaryStatistics())
              .accept(score);
        }
      }
    }
    double total = teams.stream().mapToDouble(PlayedMatch::teamScore).sum();
    together.forEach(
        (partners, scores) -> {
          long others = teams.size() - scores.getCount();
          if (others > 0) {
            leads
                .computeIfAbsent(partners, unseen -> new SeedSample(plan.seeds().size()))
                .add(seed, scores.getAverage() - (total - scores.getSum()) / others);
            lineups
                .computeIfAbsent(partners, unseen -> new IntSummaryStatistics())
                .accept((int) scores.getCount());
          }
        });
  }

  private List<PairDifference> judge(BitSet seeds) {
    List<PairDifference> pairs = new ArrayList<>();
    leads.forEach(
        (partners, lead) -> {
          Observations sample = lead.on(seeds);
          boolean manyLineups =
              requireNonNull(lineups.get(partners)).getAverage() >= PairTests.LINEUPS_FOR_T;
          pairs.add(
              new PairDifference(
                  plan.players().get(partners.one()).name(),
                  plan.players().get(partners.other()).name(),
                  sample.estimate().around(lead.mean()),
                  PairTests.pValue(sample, manyLineups),
                  false));
        });
    return PairTests.judged(pairs, pairs.size());
  }
}
