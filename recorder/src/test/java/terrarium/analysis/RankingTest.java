package terrarium.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.analysis.MadeUpPlan.played;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import terrarium.game.Lineup;
import terrarium.replay.Outcome;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.StoredMatch;

class RankingTest {
  private static List<String> order(Plan plan, Function<Plan.PlannedMatch, StoredMatch> results) {
    return new Standings(plan, results, 0).players().stream().map(PlayerStats::name).toList();
  }

  private static Plan lowerIsBetter(Plan plan) {
    return new Plan(
        plan.version(),
        plan.game(),
        1,
        plan.lineup(),
        false,
        false,
        plan.players(),
        plan.settings(),
        plan.lineups(),
        plan.seeds(),
        Map.of(),
        List.of(),
        false);
  }

  private static StoredMatch scoresAreNumbers(Plan.PlannedMatch match) {
    return played(match.players().stream().mapToInt(player -> player).toArray());
  }

  @Test
  void theBestComesFirstWhetherThatIsTheHighestOrTheLowest() {
    for (Plan plan :
        List.of(
            MadeUpPlan.of(Lineup.SOLO, 3, 1).plan(0, 2),
            MadeUpPlan.of(Lineup.ROUND_ROBIN, 3, 2).plan(0, 2))) {
      assertThat(order(plan, RankingTest::scoresAreNumbers)).containsExactly("p2", "p1", "p0");
      assertThat(order(lowerIsBetter(plan), RankingTest::scoresAreNumbers))
          .containsExactly("p0", "p1", "p2");
    }
  }

  @Test
  void aHighMeanDoesNotMakeUpForMatchesWithNoScore() {
    assertThat(
            order(
                MadeUpPlan.of(Lineup.SOLO, 3, 1).plan(0, 4),
                match -> {
                  int player = match.players().get(0);
                  return match.seed() < 2 - player
                      ? new StoredMatch.Played(
                          new Outcome(
                              1,
                              List.of(new Outcome.SeatOutcome(null, 0, null, null, Map.of())),
                              null,
                              false))
                      : played(100 - player);
                }))
        .containsExactly("p2", "p1", "p0");
  }
}
