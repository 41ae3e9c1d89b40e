package terrarium.analysis;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static terrarium.export.Json.number;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.tournament.plan.Plan;

/** Standings, as {@code standings --json} prints them. */
public record StandingsJson(
    long matches,
    List<Player> players,
    long missing,
    long failed,
    long superseded,
    List<Unusable> unusable,
    List<Plan.Skipped> skipped,
    @JsonInclude(NON_EMPTY) Map<String, Map<String, String>> playerSettings,
    List<String> cautions,
    String game,
    String measure,
    boolean higherIsBetter,
    List<Setting> settings,
    List<PairJson> pairs) {

  /**
   * The unwrapped parts are null, and their keys left out, where they do not apply. New keys go
   * last, since a class's CSV has its columns in this order.
   */
  public record Player(
      String name,
      int games,
      @Nullable Double mean,
      @Nullable Double low,
      @Nullable Double high,
      int unscored,
      int failed,
      long faults,
      @Nullable Double ticks,
      @JsonUnwrapped @Nullable Points points,
      @JsonUnwrapped @Nullable Teamwork teamwork,
      @JsonUnwrapped @Nullable Contribution contribution,
      int rank,
      int outFromStart) {}

  record Points(int draws, int losses, int points, int wins, @Nullable Double meanScore) {}

  record Teamwork(@Nullable Double perSeat) {}

  record Contribution(
      @Nullable Double contribution,
      @Nullable Double contributionLow,
      @Nullable Double contributionHigh,
      boolean inseparable) {}

  record Unusable(String file, String problem) {}

  record Setting(Map<String, String> parameters, List<Player> players) {}

  public static StandingsJson of(Standings standings) {
    return of(standings, standings.cautions());
  }

  /** With these cautions in place of its own. */
  public static StandingsJson of(Standings standings, List<String> cautions) {
    Plan plan = standings.plan();
    Map<String, Map<String, String>> given = new TreeMap<>();
    plan.players().forEach(player -> given.put(player.name(), player.settings()));
    given.values().removeIf(Map::isEmpty);
    return new StandingsJson(
        standings.matches(),
        standings.players().stream().map(stats -> playerOverall(standings, stats)).toList(),
        standings.missing(),
        standings.failed(),
        standings.superseded(),
        standings.unusable().stream()
            .map(bad -> new Unusable(bad.file().getFileName().toString(), bad.problem()))
            .toList(),
        plan.skipped(),
        given,
        cautions,
        plan.game(),
        standings.awardsPoints() ? "points" : "score",
        plan.higherIsBetter(),
        IntStream.range(0, plan.settings().size()).mapToObj(i -> setting(standings, i)).toList(),
        standings.pairs().stream().map(PairJson::of).toList());
  }

  private static Setting setting(Standings standings, int setting) {
    return new Setting(
        standings.plan().distinctionOf(setting),
        standings.playersIn(setting).stream().map(own -> player(standings, own, null)).toList());
  }

  /** One of its {@code players}. */
  public static Player playerOverall(Standings standings, PlayerStats stats) {
    Contribution contribution =
        standings
            .contributionOf(stats)
            .map(
                own ->
                    new Contribution(
                        number(own.mean()),
                        number(own.low()),
                        number(own.high()),
                        standings.isInseparable(stats)))
            .orElse(null);
    return player(standings, stats, contribution);
  }

  private static Player player(
      Standings standings, PlayerStats stats, @Nullable Contribution contribution) {
    Estimate estimate = stats.estimate();
    return new Player(
        stats.name(),
        stats.games(),
        number(estimate.mean()),
        number(estimate.low()),
        number(estimate.high()),
        stats.unscored(),
        stats.failed(),
        stats.faults(),
        number(stats.meanTicks()),
        standings.awardsPoints()
            ? new Points(
                stats.draws(),
                stats.losses(),
                stats.points(),
                stats.wins(),
                number(stats.meanScore()))
            : null,
        standings.plan().cooperative() ? new Teamwork(number(stats.scorePerSeat())) : null,
        contribution,
        stats.rank(),
        stats.outFromStart());
  }
}
