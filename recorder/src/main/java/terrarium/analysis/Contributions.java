package terrarium.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import terrarium.analysis.TeamEquations.Team;

/**
 * What each player adds to a team's score, for each seat that it has, over an average player. It is
 * a least-squares fit within each setting and seed, so neither luck nor team-mates get the credit.
 * Its interval is from a jackknife: how far the fit moves when each seed in turn is left out.
 */
final class Contributions {
  /** Beyond this many, seeds are left out several at a time, to bound the work. */
  private static final int MAX_PARTS = 30;

  private final int players;
  private final Map<Integer, List<Team>> bySetting = new TreeMap<>();
  private final Map<Integer, TeamEquations> parts = new TreeMap<>();
  private int seeds;

  Contributions(int players) {
    this.players = players;
  }

  /** Adds a match of the seed that is being read. */
  void add(int setting, List<Integer> seats, double score) {
    bySetting.computeIfAbsent(setting, unseen -> new ArrayList<>()).add(new Team(seats, score));
  }

  /** Ends that seed, whose matches are used only if it is finished. */
  void endSeed(boolean finished) {
    if (finished) {
      bySetting.values().stream()
          .filter(teams -> teams.size() > 1)
          .map(teams -> TeamEquations.of(players, teams))
          .reduce(TeamEquations::plus)
          .ifPresent(seed -> parts.merge(seeds++ % MAX_PARTS, seed, TeamEquations::plus));
    }
    bySetting.clear();
  }

  /**
   * One for each player. It has no mean if the line-ups cannot separate it from the others, and no
   * interval if they can only thanks to one seed.
   */
  List<Estimate> estimates() {
    TeamEquations all =
        parts.values().stream().reduce(TeamEquations.of(players, List.of()), TeamEquations::plus);
    int[] among = all.varied();
    double[] fit = all.solve(among);
    List<double[]> refits =
        parts.values().stream().map(part -> all.minus(part).solve(among)).toList();
    List<Estimate> intervals =
        Observations.estimatesSharingLuck(
            IntStream.range(0, players)
                .mapToObj(
                    player ->
                        pseudoValues(
                            fit[player],
                            refits.stream().mapToDouble(refit -> refit[player]).toArray()))
                .toList());
    return IntStream.range(0, players)
        .mapToObj(player -> intervals.get(player).around(fit[player]))
        .toList();
  }

  /** Values whose mean is the fit, and whose standard error is the jackknife's. */
  private static Observations pseudoValues(double fit, double[] refits) {
    double usual = DoubleStream.of(refits).average().orElse(Double.NaN);
    return Double.isNaN(usual)
        ? new Observations()
        : new Observations(
            DoubleStream.of(refits)
                .map(refit -> fit + (refits.length - 1) * (usual - refit))
                .toArray());
  }
}
