package terrarium.analysis.pictures;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import terrarium.analysis.PlayedMatch;
import terrarium.analysis.Standings;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.MatchResult;
import terrarium.tournament.run.StoredMatch;
import terrarium.tournament.run.TournamentResults;

/** How each match of a plan ended, read once for all the pictures. */
final class Results {
  final Plan plan;
  final List<PlayedMatch> played = new ArrayList<>();

  /** Those of the played matches whose replays a page can open. A hand-out holds only some. */
  final List<PlayedMatch> held;

  final BitSet finishedSeeds = new BitSet();
  final Standings standings;
  private final Function<PlannedMatch, Optional<String>> links;
  private final List<MatchResult> all;

  Results(TournamentResults.Kept stored, Function<PlannedMatch, Optional<String>> links) {
    this.links = links;
    plan = stored.plan();
    all = stored.matches();
    standings = new Standings(stored);
    finishedSeeds.set(0, plan.seeds().size());
    for (int number = 0; number < all.size(); number++) {
      PlannedMatch planned = all.get(number).planned();
      StoredMatch found = all.get(number).stored();
      if (found instanceof StoredMatch.Played match && match.outcome().violation() == null) {
        played.add(new PlayedMatch(number, planned, match.outcome()));
      } else if (found instanceof StoredMatch.Missing || found instanceof StoredMatch.Unusable) {
        finishedSeeds.clear(planned.seed());
      }
    }
    held = played.stream().filter(match -> links.apply(match.planned()).isPresent()).toList();
  }

  /** The name by which a page opens a match that is held. */
  String linkTo(PlayedMatch match) {
    return links.apply(match.planned()).orElse("");
  }

  /** The standings of a tournament that had only some of the settings. */
  Standings standingsIn(List<Integer> settings) {
    Plan part =
        new Plan(
            plan.version(),
            plan.game(),
            plan.rulesVersion(),
            plan.lineup(),
            plan.cooperative(),
            plan.higherIsBetter(),
            plan.players(),
            settings.stream().map(plan.settings()::get).toList(),
            plan.lineups(),
            plan.seeds(),
            plan.samples(),
            plan.skipped(),
            plan.secretSeeds());
    Map<Integer, Integer> places = new HashMap<>();
    settings.forEach(setting -> places.put(setting, places.size()));
    List<MatchResult> some = new ArrayList<>();
    for (MatchResult match : all) {
      PlannedMatch planned = match.planned();
      Integer place = places.get(planned.setting());
      if (place != null) {
        some.add(
            new MatchResult(
                new PlannedMatch(planned.id(), place, planned.seed(), planned.players()),
                match.stored()));
      }
    }
    return new Standings(new TournamentResults.Kept(part, some, 0));
  }

  String nameOf(int player) {
    return plan.players().get(player).name();
  }
}
