package terrarium.tournament.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LineupSampleTest {
  private static List<String> names(int count) {
    return IntStream.range(0, count).mapToObj(player -> "p" + player).toList();
  }

  private static List<List<Integer>> deal(int players, int size, int count, long seed) {
    return new LineupSample(size, count, List.of()).lineups(names(players), seed);
  }

  /** How many more matches the busiest player has than the idlest. */
  private static long gap(int players, int size, int count, long seed) {
    List<List<Integer>> lineups = deal(players, size, count, seed);
    LongSummaryStatistics matches =
        IntStream.range(0, players)
            .mapToLong(player -> lineups.stream().filter(lineup -> lineup.contains(player)).count())
            .summaryStatistics();
    return matches.getMax() - matches.getMin();
  }

  @Property(tries = 300, seed = "1")
  void aDealHasAsManyDifferentLineupsAsWereAskedFor(
      @ForAll @IntRange(min = 3, max = 14) int players,
      @ForAll @IntRange(max = 99) int anySize,
      @ForAll @IntRange(max = 500) int anyCount,
      @ForAll long seed) {
    int size = 1 + anySize % (players - 1);
    int count = 1 + anyCount % (LineupRule.subsets(players, size).size() - 1);
    assertThat(deal(players, size, count, seed))
        .hasSize(count)
        .doesNotHaveDuplicates()
        .allMatch(lineup -> Set.copyOf(lineup).size() == size);
  }

  @Property(tries = 300, seed = "2")
  void nobodyPlaysTwiceWhileThereArePlayersEnough(
      @ForAll @IntRange(min = 3, max = 14) int players,
      @ForAll @IntRange(max = 99) int anySize,
      @ForAll @IntRange(max = 99) int anyCount,
      @ForAll long seed) {
    int size = 1 + anySize % (players - 1);
    int count = 1 + anyCount % Math.min(players / size, players - 1);
    assertThat(deal(players, size, count, seed).stream().flatMap(List::stream))
        .hasSize(size * count)
        .doesNotHaveDuplicates();
  }

  /**
   * The dealing does not limit the gap, since a line-up that comes up again is put back and another
   * pack may be added. How a seed deals never changes, so these counts are exact.
   */
  @Test
  void inOverNineDealsOfTenNobodyPlaysTwoMatchesMoreThanAnother() {
    Map<Long, Integer> dealsByGap = new TreeMap<>();
    for (int players = 3; players <= 12; players++) {
      for (int size = 1; size < players; size++) {
        int most = Math.min(60, LineupRule.subsets(players, size).size() - 1);
        for (int count = 1; count <= most; count++) {
          dealsByGap.merge(gap(players, size, count, count), 1, Integer::sum);
        }
      }
    }
    assertThat(dealsByGap).isEqualTo(Map.of(0L, 349, 1L, 1760, 2L, 127, 3L, 2));
  }

  @Test
  void aRareDealHasAGapOfFour() {
    assertThat(gap(10, 6, 111, 1790)).isEqualTo(4);
  }

  @Test
  void aSeedsDealNeverChangesAndIsItsOwn() {
    assertThat(new LineupSample(2, 3, List.of()).lineups(names(6), 1))
        .hasToString("[[1, 4], [0, 5], [2, 3]]");
    assertThat(new LineupSample(2, 3, List.of()).lineups(names(6), 2))
        .isNotEqualTo(new LineupSample(2, 3, List.of()).lineups(names(6), 1));
  }

  @Test
  void withKeepsOnlyMatchesOfTheWholeDeal() {
    assertThat(new LineupSample(3, 8, List.of(4)).lineups(names(12), 5))
        .hasSize(2)
        .isSubsetOf(new LineupSample(3, 8, List.of()).lineups(names(12), 5));
  }
}
