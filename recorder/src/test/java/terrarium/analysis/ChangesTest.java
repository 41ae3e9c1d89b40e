package terrarium.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Lineup;
import terrarium.tournament.plan.Plan;

class ChangesTest {
  private static final List<Long> SEEDS = LongStream.rangeClosed(1, 12).boxed().toList();

  private interface Scores {
    int of(String name, int monkeys, long seed);
  }

  private static Plan.Contestant player(String name, String code) {
    return new Plan.Contestant(name, code, code);
  }

  /** Each player alone, in a setting for each number of monkeys. */
  private static Plan plan(
      int rules, List<Integer> monkeys, List<Long> seeds, Plan.Contestant... players) {
    return new Plan(
        Plan.VERSION,
        "made-up",
        rules,
        Lineup.SOLO,
        false,
        true,
        List.of(players),
        monkeys.stream()
            .map(count -> new Plan.Setting(Map.of("monkeys", "" + count), Map.of(), 0))
            .toList(),
        List.of(IntStream.range(0, players.length).mapToObj(List::of).toList()),
        seeds,
        Map.of(),
        List.of(),
        false);
  }

  private static Standings standings(Plan plan, Scores scores) {
    return MadeUpPlan.standings(
        plan,
        match ->
            MadeUpPlan.played(
                scores.of(
                    plan.seatNames(match, 1).get(0),
                    Integer.parseInt(
                        plan.settings()
                            .get(match.setting())
                            .parameters()
                            .getOrDefault("monkeys", "")),
                    plan.seeds().get(match.seed()))),
        0);
  }

  private static int luck(String name, int monkeys, long seed) {
    return (int) (1000L * monkeys + 100 * seed * seed + name.length());
  }

  private static String text(Plan now, Plan before) {
    Changes changes =
        new Changes(standings(now, ChangesTest::luck), standings(before, ChangesTest::luck));
    return String.join("\n", ChangesText.lines(changes, Path.of("old")));
  }

  @Test
  void settingsSeedsAndPlayersArePairedByValueSoThatLuckCancels() {
    Plan before =
        plan(
            1,
            List.of(1, 2, 3),
            SEEDS,
            player("gone", "a"),
            player("bob", "b"),
            player("ann", "c"));
    List<Long> seeds = LongStream.rangeClosed(3, 20).map(seed -> 23 - seed).boxed().toList();
    Plan now =
        plan(
            1,
            List.of(9, 3, 2),
            seeds,
            player("ann", "d"),
            player("bob", "b"),
            player("fresh", "e"));
    Changes changes =
        new Changes(
            standings(
                now,
                (name, monkeys, seed) ->
                    luck(name, monkeys, seed)
                        + (name.equals("ann") ? 4 + 2 * (int) (seed % 2) : 0)),
            standings(before, ChangesTest::luck));
    Estimate gain = changes.players.get(0).test().difference();
    assertThat(gain.mean()).isEqualTo(5);
    assertThat(gain.low()).isBetween(4.0, 4.9);
    assertThat(gain.high()).isBetween(5.1, 6.0);
    assertThat(String.join("\n", ChangesText.lines(changes, Path.of("old"))))
        .contains("2 of 3 settings and 10 of 18 seeds", "New: fresh", "Left: gone")
        .containsPattern("ann .* \\+5.00 .* yes, better +changed +same +same")
        .containsPattern("bob .* 0.00 +- +no +same +same +same");
  }

  @Test
  void whatCannotBeComparedIsSaid() {
    Plan.Contestant ann = player("ann", "a");
    Plan before = plan(1, List.of(1), SEEDS, ann);
    assertThat(text(plan(2, List.of(1), SEEDS, ann), before))
        .contains("were version 1 and are now version 2")
        .doesNotContain(".00");
    assertThat(text(plan(1, List.of(2), SEEDS, ann), before))
        .contains("share no setting (they differ in monkeys)");
    assertThat(text(plan(1, List.of(1), List.of(99L), ann), before)).contains("share no seed");
    assertThat(text(plan(1, List.of(1), List.of(1L, 2L), ann), before))
        .contains("that takes 6 or more");
  }

  private static List<Long> seedsFrom(long first, int count) {
    return LongStream.range(first, first + count).boxed().toList();
  }

  /** Ann's scores in each, one for a seed. */
  private static Changes unpaired(int[] now, int[] before) {
    Plan.Contestant ann = player("ann", "a");
    return new Changes(
        standings(
            plan(1, List.of(1, 2), seedsFrom(100, now.length), ann),
            (name, monkeys, seed) -> monkeys == 1 ? now[(int) seed - 100] : 1000),
        standings(
            plan(1, List.of(1), seedsFrom(0, before.length), ann),
            (name, monkeys, seed) -> before[(int) seed]));
  }

  @Test
  void tournamentsThatShareNoSeedAreComparedByWelchsTest() {
    // With the 4 and the earlier 6 counted twice, the means are 16 / 7 apart and both variances are
    // 80 / 21. For 12 degrees of freedom, tables give t = 2.179.
    double low = 16 / 7.0 - 2.179 * Math.sqrt(2 * 80 / 21.0 / 7);
    Changes changes = unpaired(new int[] {4, 5, 6, 7, 8, 9}, new int[] {1, 2, 3, 4, 5, 6});
    PairDifference test = changes.players.get(0).test();
    assertThat(test.difference().low()).isCloseTo(low, within(0.001));
    assertThat(test.difference().high()).isCloseTo(6 - low, within(0.001));
    assertThat(test.pValue()).isBetween(0.048, 0.05);
    assertThat(ChangesJson.of(changes).against().unpaired()).isTrue();
    assertThat(String.join("\n", ChangesText.lines(changes, Path.of("old"))))
        .contains(
            "1 of 2 settings that it shares, unpaired", "share no seed, so the test is unpaired")
        .containsPattern("ann +3.50 +6.50 +\\+3.00 .* yes, better +same +same +same");
  }

  @Test
  void fewSeedsOrEqualScoresMakeNoUnpairedChangeSignificant() {
    Changes few = unpaired(new int[] {90, 91, 92, 93, 94}, new int[] {1, 2, 3, 4, 5, 6});
    assertThat(few.players.get(0).test().significant()).isFalse();
    assertThat(ChangeCautions.of(few)).anyMatch(line -> line.contains("6 or more in each"));
    int[] steady = {7, 7, 7, 7, 7, 7};
    assertThat(unpaired(steady, steady).players.get(0).test().pValue()).isEqualTo(1);
    assertThat(unpaired(steady, new int[6]).players.get(0).test().pValue()).isEqualTo(1 / 32.0);
    assertThat(unpaired(new int[] {7}, new int[] {1}).players.get(0).test().pValue()).isEqualTo(1);
  }

  @Test
  void withNoSharedSeedTheCompanyChangesOnlyIfOtherPlayersAreMet() {
    Standings before = standingsOf(MadeUpPlan.of(Lineup.SUBSETS, 3, 2).plan(0, 6));
    assertThat(
            new Changes(standingsOf(MadeUpPlan.of(Lineup.SUBSETS, 3, 2).plan(1, 8)), before)
                .players)
        .extracting(Changes.Change::otherPlayers)
        .containsOnly(ChangeStatus.SAME);
    assertThat(
            new Changes(standingsOf(MadeUpPlan.of(Lineup.SUBSETS, 4, 2).plan(1, 6)), before)
                .players)
        .extracting(Changes.Change::otherPlayers)
        .containsOnly(ChangeStatus.CHANGED);
  }

  private static Standings standingsOf(Plan pairs) {
    return MadeUpPlan.standings(pairs, match -> MadeUpPlan.played(1, 2), 0);
  }

  @Test
  void releaseOnesHashCountsOnlyIfALaterReleaseKeptIt() {
    Plan.Contestant old = new Plan.Contestant("ann", "old", null);
    assertThat(ChangeStatus.ofCode(new Plan.Contestant("ann", "old", "new"), old))
        .isEqualTo(ChangeStatus.SAME);
    assertThat(ChangeStatus.ofCode(player("ann", "new"), old)).isEqualTo(ChangeStatus.UNKNOWN);
    assertThat(ChangeStatus.ofCode(old, old)).isEqualTo(ChangeStatus.UNKNOWN);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 100})
  @Tag("slow")
  void amongManyUnchangedPlayersChanceSeldomMarksAny(long firstSeed) {
    Plan.Contestant[] players =
        IntStream.range(0, 20).mapToObj(i -> player("p" + i, "")).toArray(Plan.Contestant[]::new);
    Plan plan = plan(1, List.of(1), SEEDS, players);
    Plan later = plan(1, List.of(1), seedsFrom(firstSeed, SEEDS.size()), players);
    Random random = new Random(1);
    Scores noise = (name, monkeys, seed) -> (int) (100 * random.nextGaussian());
    long fooled =
        Stream.generate(() -> new Changes(standings(later, noise), standings(plan, noise)))
            .limit(200)
            .filter(
                changes -> changes.players.stream().anyMatch(change -> change.test().significant()))
            .count();
    assertThat(fooled).as("of 200 comparisons").isLessThanOrEqualTo(10);
  }
}
