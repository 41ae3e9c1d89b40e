package terrarium.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SequentialTestTest {
  private static final int RUNS = 2000;
  private static final int MAX_PAIRS = 500;

  /** Each has a mean of 0 and a deviation of 1. */
  enum Luck {
    NORMAL,
    WIN_OR_LOSS,
    MOSTLY_EQUAL,
    DISASTERS,
    SKEWED;

    double draw(Random random) {
      return switch (this) {
        case NORMAL -> random.nextGaussian();
        case WIN_OR_LOSS -> random.nextBoolean() ? 1 : -1;
        case MOSTLY_EQUAL -> random.nextInt(10) > 0 ? 0 : Math.sqrt(10) * random.nextGaussian();
        case DISASTERS ->
            (disaster(random, 3) + disaster(random, -3) + 0.3 * random.nextGaussian())
                / Math.sqrt(0.855 + 0.09);
        case SKEWED -> -Math.log(1 - random.nextDouble()) - 1;
      };
    }

    private static double disaster(Random random, double size) {
      return random.nextInt(20) == 0 ? size : 0;
    }
  }

  private record Ending(SequentialTest.Verdict verdict, int matches) {}

  private static List<Ending> simulate(Luck luck, double difference, double margin) {
    Random random = new Random(1);
    return Stream.generate(
            () -> {
              SequentialTest test = new SequentialTest();
              int pairs = 0;
              for (;
                  pairs < MAX_PAIRS && test.verdict(margin) == SequentialTest.Verdict.UNDECIDED;
                  pairs++) {
                test.add(difference + luck.draw(random));
              }
              return new Ending(test.verdict(margin), 2 * pairs);
            })
        .limit(RUNS)
        .toList();
  }

  private static double shareOf(List<Ending> endings, SequentialTest.Verdict verdict) {
    return endings.stream().filter(ending -> ending.verdict() == verdict).count() / (double) RUNS;
  }

  private static double meanMatches(List<Ending> endings) {
    return endings.stream().mapToInt(Ending::matches).average().orElseThrow();
  }

  @ParameterizedTest
  @Tag("slow")
  @EnumSource(Luck.class)
  void equalPlayersSeldomDifferAndTwiceTheMarginIsFound(Luck luck) {
    for (double margin : List.of(0.1, 0.25, 0.5)) {
      List<Ending> equal = simulate(luck, 0, margin);
      List<Ending> better = simulate(luck, 2 * margin, margin);
      double wrong =
          shareOf(equal, SequentialTest.Verdict.BETTER)
              + shareOf(equal, SequentialTest.Verdict.WORSE);
      double found = shareOf(better, SequentialTest.Verdict.BETTER);
      System.out.printf(
          "%s, margin %.2f: equal called different %.1f%% in %.0f matches; twice the margin found %.1f%% in %.0f; five times in %.0f%n",
          luck,
          margin,
          100 * wrong,
          meanMatches(equal),
          100 * found,
          meanMatches(better),
          meanMatches(simulate(luck, 5 * margin, margin)));
      assertThat(wrong).isLessThanOrEqualTo(0.05);
      assertThat(found).isGreaterThanOrEqualTo(0.9);
    }
  }

  @Test
  void aCertainDifferenceWithinTheMarginIsTheSame() {
    SequentialTest test = new SequentialTest();
    IntStream.range(0, 29).forEach(pair -> test.add(-1));
    assertThat(test.verdict(0.5)).isEqualTo(SequentialTest.Verdict.WORSE);
    assertThat(test.verdict(2)).isEqualTo(SequentialTest.Verdict.UNDECIDED);
    test.add(-1);
    assertThat(test.verdict(2)).isEqualTo(SequentialTest.Verdict.SAME);
  }
}
