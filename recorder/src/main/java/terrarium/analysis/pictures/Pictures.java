package terrarium.analysis.pictures;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.PairDifference;
import terrarium.analysis.PairJson;
import terrarium.analysis.Partnerships;
import terrarium.analysis.PlayedMatch;
import terrarium.analysis.Standings;
import terrarium.game.Games;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentResults;

/** The answers from which a tournament's pictures are drawn, each under a name. */
public final class Pictures {
  private static final List<String> SINGLE_ANSWERS =
      List.of("overview", "matches", "scores", "pairs", "faults", "worst", "maps");
  private static final Pattern MAP = Pattern.compile("map-(\\d{1,6})(?:-(\\d{1,6}))?");

  private record Overview(
      String game,
      String measure,
      boolean higherIsBetter,
      boolean cooperative,
      int matches,
      int held,
      @Nullable String firstReplay,
      List<Player> players,
      List<Map<String, String>> settings) {}

  private record Player(String name, int number, long matches, long held) {}

  private record Pairs(List<PairJson> leads, List<PairJson> partners) {}

  private final Games games;
  private final Results results;
  private final ScanCache cache;
  private @Nullable Maps maps;

  /**
   * Ticks are read only for an answer that needs them.
   *
   * @param links the name by which a page opens a match's replay, if it can. Only those are scanned
   */
  public Pictures(
      TournamentResults.Kept stored,
      Function<Plan.PlannedMatch, Optional<String>> links,
      ScanCache cache,
      Games games) {
    results = new Results(stored, links);
    this.games = games;
    this.cache = cache;
  }

  public Standings standings() {
    return results.standings;
  }

  /** The name of every answer, in the order in which they are quickest to make. */
  public List<String> names() {
    List<String> names = new ArrayList<>(SINGLE_ANSWERS);
    for (int layer = 0; layer < maps().layers(); layer++) {
      names.add("map-" + layer);
      for (int player = 0; player < results.plan.players().size(); player++) {
        names.add("map-" + layer + "-" + player);
      }
    }
    return names;
  }

  /** A value for {@code Json.write}; empty if there is no answer of that name. */
  public Optional<Object> answer(String name) {
    return switch (name) {
      case "overview" -> Optional.of(overview());
      case "matches" ->
          Optional.of(results.held.stream().map(match -> MatchLink.of(results, match)).toList());
      case "scores" -> Optional.of(ScoresByParameter.of(results));
      case "pairs" -> Optional.of(pairs());
      case "faults" -> Optional.of(FaultCounts.of(results, cache));
      case "worst" -> Optional.of(WorstMatches.of(results));
      case "maps" -> Optional.of(maps().describe());
      default -> map(name);
    };
  }

  private Optional<Object> map(String name) {
    Matcher map = MAP.matcher(name);
    if (!map.matches()) {
      return Optional.empty();
    }
    int layer = Integer.parseInt(map.group(1));
    int player = map.group(2) == null ? LayerTotals.EVERYONE : Integer.parseInt(map.group(2));
    return player < results.plan.players().size() && layer < maps().layers()
        ? Optional.of(maps().describe(layer, player))
        : Optional.empty();
  }

  private synchronized Maps maps() {
    if (maps == null) {
      maps = new Maps(results, games, cache);
    }
    return maps;
  }

  private Overview overview() {
    Plan plan = results.plan;
    Standings standings = results.standings;
    List<String> names = plan.players().stream().map(Plan.Contestant::name).toList();
    return new Overview(
        plan.game(),
        standings.awardsPoints() ? "points" : "score",
        plan.higherIsBetter(),
        plan.cooperative(),
        results.played.size(),
        results.held.size(),
        results.held.isEmpty() ? null : results.linkTo(results.held.get(0)),
        standings.players().stream().map(each -> player(names.indexOf(each.name()))).toList(),
        IntStream.range(0, plan.settings().size()).mapToObj(plan::distinctionOf).toList());
  }

  private Player player(int player) {
    Predicate<PlayedMatch> own = match -> match.planned().players().contains(player);
    return new Player(
        results.nameOf(player),
        player,
        results.played.stream().filter(own).count(),
        results.held.stream().filter(own).count());
  }

  private Pairs pairs() {
    List<PairDifference> partners =
        results.plan.cooperative()
            ? Partnerships.of(results.plan, results.played, results.finishedSeeds)
            : List.of();
    return new Pairs(
        results.standings.pairs().stream().map(PairJson::of).toList(),
        partners.stream().map(PairJson::of).toList());
  }
}
