package terrarium.analysis.pictures;

import static terrarium.export.Json.number;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.PlayedMatch;
import terrarium.analysis.Predictions;

/** For each player, the matches that fell furthest short of their predictions. */
final class WorstMatches {
  private static final int LISTED = 12;

  /** Less than this is the rounding of the fit. */
  private static final double LEAST_SHORTFALL = 0.005;

  record Row(String player, @Nullable Double score, @Nullable Double predicted, MatchLink match) {}

  /** Having no score is worst of all. */
  private record Shortfall(PlayedMatch match, double score, double predicted, double size) {}

  private WorstMatches() {}

  static List<Row> of(Results results) {
    Predictions predictions = new Predictions(results.plan, results.played);
    List<Row> worst = new ArrayList<>();
    for (int player = 0; player < results.plan.players().size(); player++) {
      for (Shortfall shortfall : worstOf(player, results, predictions)) {
        worst.add(
            new Row(
                results.nameOf(player),
                number(shortfall.score()),
                number(shortfall.predicted()),
                MatchLink.of(results, shortfall.match())));
      }
    }
    return worst;
  }

  private static List<Shortfall> worstOf(int player, Results results, Predictions predictions) {
    int better = results.plan.higherIsBetter() ? 1 : -1;
    return results.held.stream()
        .filter(match -> match.planned().players().contains(player))
        .map(
            match -> {
              double score = match.scoreOf(player);
              double predicted = predictions.of(match, player);
              double size =
                  Double.isNaN(score) ? Double.POSITIVE_INFINITY : better * (predicted - score);
              return new Shortfall(match, score, predicted, size);
            })
        .filter(shortfall -> shortfall.size() >= LEAST_SHORTFALL)
        .sorted(Comparator.comparingDouble(Shortfall::size).reversed())
        .limit(LISTED)
        .toList();
  }
}
