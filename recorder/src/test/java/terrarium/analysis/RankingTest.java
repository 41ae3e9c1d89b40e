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
    return MadeUpPlan.standings(plan, results, 0).players().stream()
        .map(PlayerStats::name)
        .toList();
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

  private static StoredMatch alone(int score, int tick, String cause) {
    Outcome.FaultAt fault = new Outcome.FaultAt(tick, cause);
    return new StoredMatch.Played(
        new Outcome(
            9, List.of(new Outcome.SeatOutcome(score, 1, fault, fault, Map.of())), null, false));
  }

  @Test
  void equalRecordsShareARankAndTheNextIsLeftOut() {
    int[] scores = {5, 9, 5, 0};
    Standings standings =
        MadeUpPlan.standings(
            MadeUpPlan.of(Lineup.SOLO, 4, 1).plan(0, 2),
            match -> played(scores[match.players().get(0)]),
            0);
    StandingsJson json = StandingsJson.of(standings);
    assertThat(json.players()).extracting(StandingsJson.Player::rank).containsExactly(1, 2, 2, 4);
    assertThat(json.settings().get(0).players())
        .extracting(StandingsJson.Player::rank)
        .containsExactly(1, 2, 2, 4);
    assertThat(String.join("\n", StandingsText.summary(standings)))
        .containsPattern("1 +p1 .*\n *2 +p0 .*\n *2 +p2 .*\n *4 +p3")
        .doesNotContain("Out from the start");
  }

  @Test
  void theSameScoresInAnotherOrderAreAnEqualRecord() {
    int[][] bySetting = {{1, 2, 3}, {3, 2, 1}};
    Plan plan = MadeUpPlan.of(Lineup.SOLO, 2, 1).plan(0, 1);
    List<PlayerStats> players = List.of(new PlayerStats("a", 1), new PlayerStats("b", 1));
    for (int player = 0; player < 2; player++) {
      for (int tenths : bySetting[player]) {
        players.get(player).add(0, new Outcome(1, List.of(), null, false), tenths / 10.0, -1, 0);
      }
    }
    new Ranking(plan).rank(players);
    assertThat(players.get(0).meanScore()).isNotEqualTo(players.get(1).meanScore());
    assertThat(players).extracting(PlayerStats::rank).containsExactly(1, 1);
  }

  @Test
  void aPlayerThatWasOutFromTheStartIsMarkedAndStandsBelowItsEquals() {
    List<StoredMatch> results =
        List.of(
            alone(0, 1, "exit"),
            alone(0, 4, "failed_start"),
            alone(0, 2, "hang"),
            alone(0, 1, "exception"),
            played(0));
    Standings standings =
        MadeUpPlan.standings(
            MadeUpPlan.of(Lineup.SOLO, 5, 1).plan(0, 3),
            match -> results.get(match.players().get(0)),
            0);
    assertThat(StandingsJson.of(standings).players())
        .extracting(player -> player.name() + " " + player.rank() + " " + player.outFromStart())
        .containsExactly("p4 1 0", "p2 1 0", "p3 1 0", "p0 1 3", "p1 1 3");
    assertThat(String.join("\n", StandingsText.summary(standings)))
        .contains("Out from the start")
        .containsPattern("p0 .* 3 of 3\n");
  }
}
