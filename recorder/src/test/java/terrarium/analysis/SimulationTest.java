package terrarium.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.analysis.MadeUpScores.LEAD;
import static terrarium.game.Lineup.ALL_IN;
import static terrarium.game.Lineup.ROUND_ROBIN;
import static terrarium.game.Lineup.SELF_PLAY;
import static terrarium.game.Lineup.SOLO;
import static terrarium.game.Lineup.SUBSETS;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.analysis.MadeUpScores.Luck;
import terrarium.tournament.plan.Plan.PlannedMatch;

/**
 * Gives made-up scores to 1,000 seeded tournaments for each case, on 4 and 12 seeds. Luck is
 * normal, or one seat decides nearly all, or a constant score has a disaster on one seed in 20. The
 * players are identical, or two are 60 points better, help each other and cost their rivals points.
 * An interval covers if it holds the value of 4,000 seeds of every line-up. With
 * terrarium.everyCase set, the slow tests print the figures of docs/performance.md.
 */
class SimulationTest {
  /**
   * Without it, the cases with the most seeds are thinned out, since they take most of the time.
   */
  private static final boolean EVERY_CASE = Boolean.getBoolean("terrarium.everyCase");

  private static final int FEW_SEEDS = 4;
  private static final int SEEDS = 12;
  private static final MadeUpPlan TRIOS = MadeUpPlan.of(SUBSETS, 6, 3);
  private static final MadeUpPlan TRIOS_OF_8 = MadeUpPlan.of(SUBSETS, 8, 3);

  enum Kind {
    SUBSETS_OF_RIVALS(TRIOS),
    SUBSETS_OF_TEAMS(TRIOS.asTeams()),
    SAMPLE_OF_RIVALS(TRIOS_OF_8.sampled(16, 2)),
    SAMPLE_OF_TEAMS(TRIOS_OF_8.asTeams().sampled(16, 2)),
    VERSION_1_SAMPLE(TRIOS_OF_8.asTeams().sampled(16, 1)),
    ROUND_ROBIN_OF_5(MadeUpPlan.of(ROUND_ROBIN, 5, 2)),
    ALL_IN_OF_5(MadeUpPlan.of(ALL_IN, 5, 5)),
    SOLO_OF_5(MadeUpPlan.of(SOLO, 5, 1)),
    SELF_PLAY_OF_TEAMS(MadeUpPlan.of(SELF_PLAY, 5, 3).asTeams()),
    WITH_ONE_PLAYER(MadeUpPlan.of(SUBSETS, 7, 3).asTeams().alwaysWith(5)),
    UNFINISHED(TRIOS.asTeams());

    @SuppressWarnings("ImmutableEnumChecker")
    final MadeUpPlan shape;

    Kind(MadeUpPlan shape) {
      this.shape = shape;
    }

    Simulation simulate(Luck luck, int lead, int seeds, int tournaments) {
      // The last third of the seeds lack the matches in which p2 has a strong team-mate.
      Predicate<PlannedMatch> missing =
          match ->
              this == UNFINISHED
                  && 3 * match.seed() >= 2 * seeds
                  && match.players().containsAll(List.of(0, 2));
      MadeUpScores game = MadeUpScores.game(luck, shape.cooperative(), lead);
      return new Simulation(shape, game, seeds, missing, tournaments);
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void aThousandTournamentsAreSeldomWrongWhateverTheLuck(Kind kind) {
    check(kind, List.of(Luck.values()), List.of(FEW_SEEDS, SEEDS), 1000);
  }

  @ParameterizedTest
  @EnumSource(names = {"SAMPLE_OF_TEAMS", "ALL_IN_OF_5"})
  void aHundredTournamentsAreSeldomWrong(Kind kind) {
    check(kind, List.of(Luck.MIXED), List.of(SEEDS), 100);
  }

  private static void check(Kind kind, List<Luck> lucks, List<Integer> seedCounts, int count) {
    double falseAlarms = 0;
    double found = 0;
    Map<String, Double> coverage = new TreeMap<>();
    for (Luck luck : lucks) {
      for (int seeds : seedCounts) {
        if (!EVERY_CASE && seeds == SEEDS && luck != Luck.MIXED) {
          continue;
        }
        Simulation identical = kind.simulate(luck, 0, seeds, count);
        Simulation planted = kind.simulate(luck, LEAD, seeds, count);
        falseAlarms = Math.max(falseAlarms, identical.shareSignificant((one, other) -> true));
        falseAlarms =
            Math.max(falseAlarms, planted.shareSignificant((one, other) -> one < 2 == other < 2));
        planted.coverage().forEach((what, share) -> coverage.merge(what, share, Math::min));
        if (luck == Luck.MIXED && seeds == SEEDS) {
          found = planted.shareSignificant((one, other) -> one == 0 && other == 3);
        }
      }
    }
    System.out.printf(
        "%s, %d tournaments: twins apart %.3f, coverage %s, found %.3f%n",
        kind, count, falseAlarms, coverage, found);
    assertThat(falseAlarms).isLessThanOrEqualTo(0.06);
    if (kind == Kind.VERSION_1_SAMPLE) {
      assertThat(coverage).isEmpty();
      assertThat(found).isZero();
    } else {
      assertThat(coverage).containsKeys("means", "differences");
      assertThat(coverage.containsKey("contributions")).isEqualTo(kind.shape.cooperative());
      assertThat(coverage.values()).allMatch(share -> share >= 0.93);
      assertThat(found).isGreaterThan(0.9);
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.8, 0.95, 0.99, 1})
  void aThousandRoundRobinsCoverAnyWinRate(double rate) {
    checkWinRate(
        rate, List.of(2, 3), EVERY_CASE ? List.of(2, 5, 10, 30, 100) : List.of(2, 5, 10, 30), 1000);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.95, 0.99})
  void twoHundredRoundRobinsCoverALopsidedWinRate(double rate) {
    checkWinRate(rate, List.of(2), List.of(10), 200);
  }

  private static void checkWinRate(
      double rate, List<Integer> playerCounts, List<Integer> seedCounts, int count) {
    Map<String, Double> coverage = new TreeMap<>();
    for (int players : playerCounts) {
      for (int seeds : seedCounts) {
        for (boolean bySeed : List.of(true, false)) {
          MadeUpPlan shape = MadeUpPlan.of(ROUND_ROBIN, players, 2);
          new Simulation(shape, MadeUpScores.lopsided(rate, bySeed), seeds, match -> false, count)
              .coverage()
              .forEach((what, share) -> coverage.merge(what, share, Math::min));
        }
      }
    }
    System.out.printf("Win rate %s, %d tournaments: coverage %s%n", rate, count, coverage);
    assertThat(coverage).containsOnlyKeys("means", "differences");
    assertThat(coverage.values()).allMatch(share -> share >= 0.93);
  }
}
