package terrarium.analysis.pictures;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import terrarium.analysis.PlayedMatch;
import terrarium.analysis.Predictions;

/** For each player, the matches that fell furthest short of their predictions. */
final class WorstMatches {
  private static final int LISTED = 12;

  /** Less than this is the rounding of the fit. */
  private static final double LEAST_SHORTFALL = 0.005;

  /** Having no score is worst of all. */
  private record Shortfall(PlayedMatch match, double score, double predicted, double size) {}

  private WorstMatches() {}

  static Object of(Results results, Function<PlayedMatch, Object> describe) {
    Predictions predictions = new Predictions(results.plan, results.played);
    List<Object> worst = new ArrayList<>();
    for (int player = 0; player < results.plan.players().size(); player++) {
      for (Shortfall shortfall : worstOf(player, results, predictions)) {
        worst.add(
            new JsonObject()
                .with("player", results.nameOf(player))
                .with("score", shortfall.score())
                .with("predicted", shortfall.predicted())
                .with("match", describe.apply(shortfall.match()))
                .build());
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
