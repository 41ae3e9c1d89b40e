package terrarium.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static terrarium.analysis.MadeUpPlan.played;
import static terrarium.game.Lineup.ALL_IN;
import static terrarium.game.Lineup.ROUND_ROBIN;
import static terrarium.game.Lineup.SOLO;
import static terrarium.game.Lineup.SUBSETS;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.analysis.MadeUpScores.Luck;
import terrarium.export.Json;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.StoredMatch;

class StandingsTest {
  private static final MadeUpScores TEAMS = MadeUpScores.game(Luck.MIXED, true, MadeUpScores.LEAD);
  private static final MadeUpScores BY_NUMBER =
      (seed, seats) -> seats.stream().mapToInt(player -> -player).toArray();

  private static Standings standings(Plan plan, MadeUpScores game) {
    return MadeUpPlan.standings(plan, match -> played(game.of(match.seed(), match.players())), 0);
  }

  private static Plan teams(int players, int seeds, List<List<Integer>> lineups) {
    return MadeUpPlan.of(SUBSETS, players, lineups.get(0).size())
        .asTeams()
        .plan(0, seeds, lineups, Map.of());
  }

  private static List<Estimate> contributions(Standings standings) {
    return standings.players().stream()
        .sorted(Comparator.comparing(PlayerStats::name))
        .map(stats -> standings.contributionOf(stats).orElseThrow())
        .toList();
  }

  private static List<String> inseparable(Standings standings) {
    return standings.players().stream()
        .filter(standings::isInseparable)
        .map(PlayerStats::name)
        .toList();
  }

  @Test
  void aContributionIsNotCreditedWithItsTeamMates() {
    double[] worth = {6, 0, -2, -4};
    Standings standings =
        standings(
            teams(4, 2, List.of(List.of(0, 3), List.of(0, 2), List.of(1, 2), List.of(2, 3))),
            (seed, seats) -> {
              int score = (int) (50 * seed + worth[seats.get(0)] + worth[seats.get(1)]);
              return new int[] {score, score};
            });
    assertThat(contributions(standings).stream().mapToDouble(Estimate::mean).toArray())
        .containsExactly(worth, within(1e-5));
  }

  @Test
  void scoresThatFitExactlyGiveNoContributionATightInterval() {
    Standings standings =
        standings(MadeUpPlan.of(SUBSETS, 6, 2).asTeams().sampled(7, 2).plan(0, 10), BY_NUMBER);
    assertThat(contributions(standings)).allMatch(each -> each.high() - each.low() > 1);
  }

  @Test
  void aContributionThatRestsOnOneSeedHasNoInterval() {
    Standings standings =
        standings(MadeUpPlan.of(SUBSETS, 7, 3).asTeams().sampled(6, 2).plan(0, 2), TEAMS);
    assertThat(contributions(standings))
        .allMatch(each -> !Double.isNaN(each.mean()) && !each.hasInterval());
    assertThat(standings.cautions()).anyMatch(line -> line.startsWith("Too few line-ups"));
  }

  @Test
  void aSignificantDifferenceHasNoIntervalAcross0() {
    Standings standings = standings(MadeUpPlan.of(ROUND_ROBIN, 4, 2).plan(0, 10), BY_NUMBER);
    assertThat(standings.pairs())
        .allMatch(pair -> pair.significant() && pair.difference().low() >= 0);
  }

  @Test
  void playersThatAlwaysSitTogetherHaveNoContribution() {
    List<List<Integer>> lineups =
        List.of(List.of(0, 1, 2), List.of(0, 1, 3), List.of(0, 1, 4), List.of(2, 3, 4));
    Standings standings = standings(teams(5, 30, lineups), TEAMS);
    assertThat(inseparable(standings)).containsExactlyInAnyOrder("p0", "p1");
    assertThat(contributions(standings).subList(0, 2)).allMatch(each -> Double.isNaN(each.mean()));
    assertThat(StandingsText.summary(standings))
        .anyMatch(line -> line.matches(".* p0 .* inseparable .*"))
        .anyMatch(line -> line.contains("cannot separate the contribution of p0, p1 from"));
    assertThat(Json.text(StandingsJson.of(standings)))
        .contains("\"contributionLow\":null,\"contributionHigh\":null,\"inseparable\":true");
  }

  @Test
  void fewerLineupsThanPlayersSeparateNoOne() {
    Plan plan = MadeUpPlan.of(SUBSETS, 12, 4).asTeams().sampled(3, 2).plan(0, 2);
    assertThat(inseparable(standings(plan, TEAMS))).hasSize(12);
  }

  @Test
  void aTeamOfEveryoneSeparatesNoOne() {
    Standings standings = standings(MadeUpPlan.of(ALL_IN, 3, 3).asTeams().plan(0, 10), TEAMS);
    assertThat(inseparable(standings)).hasSize(3);
    assertThat(standings.pairs()).noneMatch(PairDifference::significant);
  }

  @Test
  void aFixedSampleGivesNoIntervalsAndSaysWhy() {
    Plan plan = MadeUpPlan.of(SUBSETS, 8, 3).asTeams().sampled(30, 1).plan(0, 30);
    Standings standings = standings(plan, TEAMS);
    assertThat(standings.players()).noneMatch(stats -> stats.estimate().hasInterval());
    assertThat(standings.pairs()).noneMatch(pair -> pair.difference().hasInterval());
    assertThat(contributions(standings)).noneMatch(Estimate::hasInterval);
    assertThat(contributions(standings).get(0).mean()).isPositive();
    assertThat(standings.cautions()).singleElement().asString().contains("one sample");
  }

  @Test
  void aPlayerThatIsInEveryLineupIsNotTestedAgainstTheRest() {
    Plan plan = MadeUpPlan.of(ROUND_ROBIN, 4, 2).alwaysWith(0).plan(0, 20);
    Standings standings = standings(plan, BY_NUMBER);
    assertThat(standings.pairs())
        .allMatch(pair -> pair.difference().hasInterval() != pair.first().equals("p0"))
        .noneMatch(PairDifference::significant);
    assertThat(standings.cautions()).singleElement().asString().startsWith("Every line-up has p0");
  }

  @Test
  void aShardThatLacksTheSameLineupsOnEverySeedProvesNothing() {
    Standings standings =
        MadeUpPlan.standings(
            MadeUpPlan.of(SUBSETS, 6, 3).asTeams().plan(0, 30),
            match ->
                match.players().containsAll(List.of(0, 2))
                    ? new StoredMatch.Missing()
                    : played(TEAMS.of(match.seed(), match.players())),
            0);
    assertThat(standings.pairs()).noneMatch(PairDifference::significant);
    assertThat(standings.players())
        .allMatch(stats -> stats.estimate().mean() > 0 && !stats.estimate().hasInterval());
    assertThat(standings.cautions()).anyMatch(line -> line.endsWith("no match missing: 0 of 30."));
  }

  @Test
  void aPlayerThatWinsEveryGameMayStillLoseSome() {
    Standings standings = standings(MadeUpPlan.of(ROUND_ROBIN, 2, 2).plan(0, 10), BY_NUMBER);
    Estimate winner = standings.players().get(0).estimate();
    // The exact binomial interval for 10 of 10 starts at 69%, which is 1.38 points.
    assertThat(winner.low()).isCloseTo(1.38, within(0.05));
    assertThat(winner.high()).isEqualTo(2);
    assertThat(standings.players().get(1).estimate().low()).isZero();
    assertThat(standings.pairs().get(0).difference().high()).isEqualTo(2);
  }

  @Test
  void scoresThatHaveNotVariedYetStillGetAWideInterval() {
    Standings standings = standings(MadeUpPlan.of(SOLO, 2, 1).plan(0, 10), BY_NUMBER);
    assertThat(standings.players().get(0).estimate().low()).isBetween(-0.5, -0.25);
    assertThat(standings.pairs().get(0).difference().low()).isBetween(0.5, 0.75);
  }

  @Test
  void scoresThatAreAllTheSameGetNoInterval() {
    Standings standings =
        standings(MadeUpPlan.of(SOLO, 2, 1).plan(0, 10), (seed, seats) -> new int[] {7});
    assertThat(standings.players()).noneMatch(stats -> stats.estimate().hasInterval());
    assertThat(standings.cautions()).singleElement().asString().startsWith("Too few scores differ");
  }

  @Test
  void theSameDifferenceOnTwoSeedsProvesNothing() {
    Standings standings = standings(MadeUpPlan.of(SOLO, 2, 1).plan(0, 2), BY_NUMBER);
    assertThat(standings.pairs().get(0).pValue()).isEqualTo(0.5);
  }

  @ParameterizedTest
  @CsvSource({"2, 6", "3, 7", "4, 8", "5, 9", "7, 10", "10, 11", "14, 12", "20, 13"})
  void morePlayersNeedMoreSeedsAndTheStandingsSaySo(int players, int seeds) {
    List<Standings> both =
        IntStream.of(seeds - 1, seeds)
            .mapToObj(count -> MadeUpPlan.of(ALL_IN, players, players).plan(0, count))
            .map(plan -> standings(plan, BY_NUMBER))
            .toList();
    assertThat(both.get(0).pairs()).noneMatch(PairDifference::significant);
    assertThat(both.get(0).cautions())
        .anyMatch(line -> line.endsWith("takes " + seeds + " or more."));
    assertThat(both.get(1).pairs()).allMatch(PairDifference::significant);
    assertThat(both.get(1).cautions()).noneMatch(line -> line.startsWith("Too few seeds"));
  }
}
