package terrarium.analysis.pictures;

import java.util.List;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.PlayedMatch;

/** A match that a picture leads to. */
record MatchLink(
    int number,
    String replay,
    int setting,
    long seed,
    String seedText,
    List<String> seats,
    List<@Nullable Integer> scores) {
  static MatchLink of(Results results, PlayedMatch match) {
    long seed = results.plan.seeds().get(match.planned().seed());
    return new MatchLink(
        match.number(),
        results.linkTo(match),
        match.planned().setting(),
        seed,
        Long.toString(seed),
        match.seats().stream().map(results::nameOf).toList(),
        match.outcome().scores());
  }
}
