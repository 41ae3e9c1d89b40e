package terrarium.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningTest {
  private static final double[] PLANTED = {7.2, 2.5, 3, 8, 6.1, 1.8};
  private static final int RUNS = 20;

  /** Made-up gains, with luck that a seed gives to all and luck of each match's own. */
  private static final class Noisy implements Tuning.Trials {
    private final ToDoubleFunction<Map<String, String>> truth;
    private final Random random;
    private final Set<Long> searched = new HashSet<>();
    private int matches;

    Noisy(ToDoubleFunction<Map<String, String>> truth, int seed) {
      this.truth = truth;
      random = new Random(seed);
    }

    @Override
    public List<double[]> gainsOf(List<Map<String, String>> candidates, long firstSeed, int seeds) {
      LongStream.range(firstSeed, firstSeed + seeds)
          .forEach(seed -> assertThat(searched.add(seed)).isTrue());
      matches += seeds * costOf(candidates.size());
      double[] shared = random.doubles(seeds, -3, 3).toArray();
      return candidates.stream()
          .map(
              settings ->
                  DoubleStream.of(shared)
                      .map(luck -> luck + truth.applyAsDouble(settings) + random.nextGaussian())
                      .toArray())
          .toList();
    }

    @Override
    public int costOf(int candidates) {
      return candidates + 1;
    }
  }

  /** 0 at the defaults, which are all 5. */
  private static double bowl(Map<String, String> settings) {
    return settings.entrySet().stream()
        .mapToDouble(
            setting -> {
              double best = PLANTED[Integer.parseInt(setting.getKey().substring(1))];
              return (Math.pow(5 - best, 2)
                      - Math.pow(Double.parseDouble(setting.getValue()) - best, 2))
                  / 4;
            })
        .sum();
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({"1, 400", "6, 1000", "6, 3000"})
  void aPlantedOptimumIsFoundUnderNoise(int count, int budget) throws Exception {
    List<SettingRange> ranges =
        IntStream.range(0, count)
            .mapToObj(
                index ->
                    SettingRange.parse("k" + index, index == 2 || index == 3 ? "1..9" : "1.0..9.0"))
            .toList();
    double most =
        IntStream.range(0, count).mapToDouble(index -> Math.pow(5 - PLANTED[index], 2) / 4).sum();
    DoubleSummaryStatistics shares = new DoubleSummaryStatistics();
    int covered = 0;
    for (int seed = 0; seed < RUNS; seed++) {
      Noisy trials = new Noisy(TuningTest::bowl, seed);
      Tuning.Result result = new Tuning(ranges).run(trials, 1, budget);
      double truth = bowl(result.best());
      shares.accept(truth / most);
      covered += result.gain().low() <= truth && truth <= result.gain().high() ? 1 : 0;
      assertThat(result.matches()).isEqualTo(trials.matches).isLessThanOrEqualTo(budget);
    }
    System.out.printf(
        "%d settings, %d matches: %.1f%% of the possible gain, at worst %.1f%%; %d of %d intervals hold%n",
        count, budget, 100 * shares.getAverage(), 100 * shares.getMin(), covered, RUNS);
    assertThat(shares.getAverage()).isGreaterThan(0.9);
    assertThat(covered).isGreaterThanOrEqualTo(17);
  }

  @Tag("slow")
  @Test
  void theBestOfAListIsFoundWhereverItStands() throws Exception {
    for (String best : List.of("a", "b", "c", "d")) {
      Noisy trials = new Noisy(settings -> settings.get("style").equals(best) ? 2 : 0, 1);
      assertThat(
              new Tuning(List.of(SettingRange.parse("style", "a, b,c,d")))
                  .run(trials, 1, 500)
                  .best())
          .containsEntry("style", best);
    }
  }

  @Test
  void luckAloneSeldomBeatsTheDefaults() throws Exception {
    int claims = 0;
    for (int seed = 0; seed < 100; seed++) {
      claims +=
          new Tuning(List.of(SettingRange.parse("k", "1..9")))
                  .run(new Noisy(settings -> 0, seed), 1, 100)
                  .beatsDefaults()
              ? 1
              : 0;
    }
    assertThat(claims).isLessThanOrEqualTo(5);
  }

  @Test
  void aRangeReachesBothEndsAndKeepsItsKind() {
    SettingRange whole = SettingRange.parse("k", "3 .. -2");
    assertThat(DoubleStream.of(-1, 0, 0.5, 1).mapToObj(at -> whole.valueAt(new double[] {at})))
        .containsExactly("-2", "-2", "1", "3");
    SettingRange real = SettingRange.parse("k", "0..0.5");
    assertThat(DoubleStream.of(0, 0.5, 1).mapToObj(at -> real.valueAt(new double[] {at})))
        .containsExactly("0.000", "0.250", "0.500");
    assertThat(real.parts().get(real.partOf("0.500"))).isEqualTo("0.438 to 0.500");
    for (String unfit : List.of("3", "3..3", "a..b", "a,,b", "1..")) {
      assertThatThrownBy(() -> SettingRange.parse("k", unfit))
          .hasMessageContaining("must be like 1..9");
    }
  }
}
