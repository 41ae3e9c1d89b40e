package terrarium.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import terrarium.game.Lineup;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.StoredMatch;

/** Predictions and partnerships, on scores that are a formula of the line-up and the seed. */
class PredictionsTest {
  private static final int[] SKILL = {0, 10, 20, 50};
  private static final int SEEDS = 12;
  private static final Plan TEAMS = MadeUpPlan.of(Lineup.SUBSETS, 4, 2).asTeams().plan(0, SEEDS);

  private static List<PlayedMatch> play(Plan plan, Function<Plan.PlannedMatch, int[]> scores) {
    List<PlayedMatch> played = new ArrayList<>();
    for (Plan.PlannedMatch match : plan.matches().toList()) {
      StoredMatch.Played stored = (StoredMatch.Played) MadeUpPlan.played(scores.apply(match));
      played.add(new PlayedMatch(played.size(), match, stored.outcome()));
    }
    return played;
  }

  private static List<PlayedMatch> teams(ToIntFunction<Plan.PlannedMatch> score) {
    return play(TEAMS, match -> new int[] {score.applyAsInt(match), score.applyAsInt(match)});
  }

  private static int skillOf(Plan.PlannedMatch match) {
    return match.players().stream().mapToInt(player -> SKILL[player]).sum();
  }

  private static BitSet firstSeeds(int count) {
    BitSet seeds = new BitSet();
    seeds.set(0, count);
    return seeds;
  }

  @Test
  void aTeamIsPredictedItsPlayersSumAndTheMeanLuck() {
    List<PlayedMatch> played = teams(match -> skillOf(match) + 2 * match.seed());
    Predictions predictions = new Predictions(TEAMS, played);
    assertThat(played).hasSize(6 * SEEDS);
    for (PlayedMatch match : played) {
      assertThat(predictions.of(match, match.playerIn(0)))
          .isCloseTo(skillOf(match.planned()) + SEEDS - 1, within(1e-3));
    }
  }

  @Test
  void aSettingWithSmallScoresIsNoShortfallOfTheBest() {
    List<PlayedMatch> played = new ArrayList<>(teams(match -> 100 * skillOf(match)));
    for (PlayedMatch match : teams(PredictionsTest::skillOf)) {
      Plan.PlannedMatch first = match.planned();
      played.add(
          new PlayedMatch(
              played.size(),
              new Plan.PlannedMatch(first.id(), 1, first.seed(), first.players()),
              match.outcome()));
    }
    Predictions predictions = new Predictions(TEAMS, played);
    for (PlayedMatch match : played) {
      assertThat(predictions.of(match, match.playerIn(0)))
          .isCloseTo(match.teamScore(), within(1e-3));
    }
  }

  @Test
  void aRivalsPredictionAllowsForItsOpponent() {
    Plan plan = MadeUpPlan.of(Lineup.ROUND_ROBIN, 4, 2).plan(0, 2);
    List<PlayedMatch> played =
        play(
            plan,
            match -> {
              int first = SKILL[match.players().get(0)];
              int second = SKILL[match.players().get(1)];
              return new int[] {3 * first - second + 4, 3 * second - first - 4};
            });
    Predictions predictions = new Predictions(plan, played);
    assertThat(played).hasSize(24);
    for (PlayedMatch match : played) {
      assertThat(predictions.of(match, match.playerIn(1)))
          .isCloseTo(3 * SKILL[match.playerIn(1)] - SKILL[match.playerIn(0)], within(1e-3));
    }
  }

  @Test
  void partnersAreComparedWithTheOtherTeamsOfTheirSeed() {
    List<PlayedMatch> played =
        teams(match -> 100 * match.seed() + (match.players().containsAll(List.of(0, 1)) ? 30 : 0));
    List<PairDifference> pairs = Partnerships.of(TEAMS, played, firstSeeds(SEEDS));
    assertThat(pairs.stream().map(pair -> pair.first() + pair.second()))
        .containsExactly("p0p1", "p0p2", "p0p3", "p1p2", "p1p3", "p2p3");
    assertThat(pairs.stream().map(pair -> pair.difference().mean()))
        .containsExactly(30.0, -6.0, -6.0, -6.0, -6.0, -6.0);
    assertThat(pairs).allMatch(PairDifference::significant);
    assertThat(Partnerships.of(TEAMS, played, firstSeeds(5)))
        .noneMatch(PairDifference::significant);
  }

  @Test
  void luckAloneSeldomMakesPartnersSignificant() {
    SplittableRandom luck = new SplittableRandom(1);
    long falseAlarms =
        Stream.generate(() -> teams(match -> luck.nextInt(100)))
            .limit(100)
            .map(played -> Partnerships.of(TEAMS, played, firstSeeds(SEEDS)))
            .filter(pairs -> pairs.stream().anyMatch(PairDifference::significant))
            .count();
    assertThat(falseAlarms).isLessThanOrEqualTo(5);
  }
}
