package terrarium.analysis.pictures;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import terrarium.analysis.PlayedMatch;
import terrarium.analysis.Standings;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.StoredMatch;

/** How each match of a plan ended, read once for all the pictures. */
final class Results {
  final Plan plan;
  final List<PlayedMatch> played = new ArrayList<>();

  /** Those of the played matches whose replays a page can open. A hand-out holds only some. */
  final List<PlayedMatch> held;

  final BitSet finishedSeeds = new BitSet();
  private final Map<Integer, String> links = new HashMap<>();
  private final Map<String, StoredMatch> stored;

  Results(
      Plan plan,
      Function<PlannedMatch, StoredMatch> read,
      Function<PlannedMatch, Optional<String>> link) {
    this.plan = plan;
    List<PlannedMatch> planned = plan.matches().toList();
    stored =
        planned.parallelStream()
            .collect(Collectors.toMap(PlannedMatch::id, read, (first, same) -> first));
    finishedSeeds.set(0, plan.seeds().size());
    for (int number = 0; number < planned.size(); number++) {
      StoredMatch found = find(planned.get(number));
      if (found instanceof StoredMatch.Played match && match.outcome().violation() == null) {
        played.add(new PlayedMatch(number, planned.get(number), match.outcome()));
      } else if (found instanceof StoredMatch.Missing || found instanceof StoredMatch.Unusable) {
        finishedSeeds.clear(planned.get(number).seed());
      }
    }
    played.forEach(
        match -> link.apply(match.planned()).ifPresent(name -> links.put(match.number(), name)));
    held = played.stream().filter(match -> links.containsKey(match.number())).toList();
  }

  /** The name by which a page opens a match that is held. */
  String linkTo(PlayedMatch match) {
    return requireNonNull(links.get(match.number()));
  }

  Standings standings(long superseded) {
    return new Standings(plan, this::find, superseded);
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
    return new Standings(part, this::find, 0);
  }

  String nameOf(int player) {
    return plan.players().get(player).name();
  }

  private StoredMatch find(PlannedMatch planned) {
    return requireNonNull(stored.get(planned.id()));
  }
}
