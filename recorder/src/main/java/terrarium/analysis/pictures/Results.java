package terrarium.analysis.pictures;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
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
  final BitSet finishedSeeds = new BitSet();
  private final Map<String, StoredMatch> stored;

  Results(Plan plan, Function<PlannedMatch, StoredMatch> read) {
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
  }

  Standings standings() {
    return new Standings(plan, this::find, 0);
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
            plan.deals(),
            plan.skipped());
    return new Standings(part, this::find, 0);
  }

  String nameOf(int player) {
    return plan.players().get(player).name();
  }

  private StoredMatch find(PlannedMatch planned) {
    return requireNonNull(stored.get(planned.id()));
  }
}
