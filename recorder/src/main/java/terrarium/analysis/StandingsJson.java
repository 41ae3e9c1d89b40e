package terrarium.analysis;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.tournament.plan.Plan;

/** Standings as the members of a JSON object. Scripts rely on these keys. */
public final class StandingsJson {
  private StandingsJson() {}

  public static Map<String, @Nullable Object> of(Standings standings) {
    Plan plan = standings.plan();
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("matches", standings.matches());
    json.put(
        "players",
        standings.players().stream().map(stats -> playerOverall(standings, stats)).toList());
    json.put("missing", standings.missing());
    json.put("failed", standings.failed());
    json.put("superseded", standings.superseded());
    json.put(
        "unusable",
        standings.unusable().stream()
            .map(
                bad ->
                    new TreeMap<>(
                        Map.of(
                            "file", bad.file().getFileName().toString(), "problem", bad.problem())))
            .toList());
    json.put(
        "skipped",
        plan.skipped().stream()
            .map(player -> new TreeMap<>(Map.of("name", player.name(), "reason", player.reason())))
            .toList());
    Map<String, Map<String, String>> given = new TreeMap<>();
    plan.players().forEach(player -> given.put(player.name(), player.settings()));
    given.values().removeIf(Map::isEmpty);
    if (!given.isEmpty()) {
      json.put("playerSettings", given);
    }
    json.put("cautions", standings.cautions());
    json.put("game", plan.game());
    json.put("measure", standings.awardsPoints() ? "points" : "score");
    json.put("higherIsBetter", plan.higherIsBetter());
    json.put(
        "settings",
        IntStream.range(0, plan.settings().size())
            .mapToObj(
                setting ->
                    new TreeMap<>(
                        Map.of(
                            "parameters",
                            plan.distinctionOf(setting),
                            "players",
                            standings.playersIn(setting).stream()
                                .map(stats -> player(standings, stats))
                                .toList())))
            .toList());
    json.put("pairs", standings.pairs().stream().map(StandingsJson::pair).toList());
    return json;
  }

  /** One of its {@code players}. */
  public static Map<String, @Nullable Object> playerOverall(
      Standings standings, PlayerStats stats) {
    Map<String, @Nullable Object> player = player(standings, stats);
    standings
        .contributionOf(stats)
        .ifPresent(
            estimate -> {
              player.put("contribution", number(estimate.mean()));
              player.put("contributionLow", number(estimate.low()));
              player.put("contributionHigh", number(estimate.high()));
              player.put("inseparable", standings.isInseparable(stats));
            });
    return player;
  }

  private static Map<String, @Nullable Object> player(Standings standings, PlayerStats stats) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("name", stats.name());
    json.put("games", stats.games());
    put(json, "mean", stats.estimate());
    json.put("unscored", stats.unscored());
    json.put("failed", stats.failed());
    json.put("faults", stats.faults());
    json.put("ticks", number(stats.meanTicks()));
    if (standings.awardsPoints()) {
      json.putAll(
          new TreeMap<>(
              Map.of(
                  "points",
                  stats.points(),
                  "wins",
                  stats.wins(),
                  "draws",
                  stats.draws(),
                  "losses",
                  stats.losses())));
      json.put("meanScore", number(stats.meanScore()));
    }
    if (standings.plan().cooperative()) {
      json.put("perSeat", number(stats.scorePerSeat()));
    }
    return json;
  }

  private static Map<String, @Nullable Object> pair(PairDifference pair) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("first", pair.first());
    json.put("second", pair.second());
    put(json, "difference", pair.difference());
    json.put("p", pair.pValue());
    json.put("significant", pair.significant());
    return json;
  }

  static void put(Map<String, @Nullable Object> json, String key, Estimate estimate) {
    json.put(key, number(estimate.mean()));
    json.put("low", number(estimate.low()));
    json.put("high", number(estimate.high()));
  }

  static @Nullable Double number(double value) {
    return Double.isNaN(value) ? null : value;
  }
}
