package terrarium.tournament.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LineupSampleTest {
  private static List<String> names(int count) {
    return IntStream.range(0, count).mapToObj(player -> "p" + player).toList();
  }

  @Property(tries = 300, seed = "1")
  void aDealHasDifferentLineupsInWhichAllPlayAboutEqually(
      @ForAll @IntRange(min = 3, max = 14) int players,
      @ForAll @IntRange(max = 99) int anySize,
      @ForAll @IntRange(max = 500) int anyCount,
      @ForAll long seed) {
    int size = 1 + anySize % (players - 1);
    int count = 1 + anyCount % (LineupRule.subsets(players, size).size() - 1);
    List<List<Integer>> lineups =
        new LineupSample(size, count, List.of()).lineups(names(players), seed);
    assertThat(lineups)
        .hasSize(count)
        .doesNotHaveDuplicates()
        .allMatch(lineup -> Set.copyOf(lineup).size() == size);
    LongSummaryStatistics games =
        IntStream.range(0, players)
            .mapToLong(player -> lineups.stream().filter(lineup -> lineup.contains(player)).count())
            .summaryStatistics();
    assertThat(games.getMax() - games.getMin()).isLessThanOrEqualTo(3);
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
