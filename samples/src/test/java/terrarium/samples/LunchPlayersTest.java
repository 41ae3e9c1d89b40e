package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.match.Match;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayWriter;

class LunchPlayersTest {
  @Test
  void withoutAnimalsChampionNeedsExactly840Ticks() {
    assertThat(Matches.scores("lunch", "champion", 1, "monkeys=0 geese=0 time=840"))
        .containsOnly(64);
    assertThat(Matches.scores("lunch", "champion", 1, "monkeys=0 geese=0 time=839")[0])
        .isLessThan(64);
  }

  @Tag("slow")
  @Test
  void cautiousAveragesFifteenPointsAPersonInReplaysOfAtMost100Kb() throws IOException {
    int total = 0;
    for (int seed = 1; seed <= 30; seed++) {
      ByteArrayOutputStream replay = new ByteArrayOutputStream();
      Outcome outcome =
          ReplayWriter.record(Matches.start("lunch", "cautious", seed, "geese=30"), replay);
      assertThat(replay.size()).isLessThanOrEqualTo(100_000);
      assertThat(outcome.seats()).allMatch(seat -> seat.refusals().isEmpty() && seat.faults() == 0);
      total += outcome.scores().get(0);
    }
    assertThat(total / 30.0 / 4).isGreaterThanOrEqualTo(15);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "cautious, time=1200",
    "random, time=1200",
    "cautious, time=600 monkeys=15 geese=5",
    "cautious, geese=30"
  })
  void championIsNoWorseATeamMateThanCautious(String mate, String parameters) {
    ToIntFunction<String> total =
        player ->
            IntStream.rangeClosed(101, 130)
                .map(
                    seed ->
                        Matches.scores("lunch", player + ("," + mate).repeat(3), seed, parameters)[
                            0])
                .sum();
    assertThat(total.applyAsInt("champion")).isGreaterThanOrEqualTo(total.applyAsInt("cautious"));
  }

  /** On these seeds, four champions in corners average 10.5. */
  @Tag("slow")
  @Test
  void threeLuresRaiseAHurriedFamilyToElevenPointsAPerson() {
    int total =
        IntStream.rangeClosed(1, 30)
            .map(seed -> Matches.scores("lunch", "champion", seed, "time=1200")[0])
            .sum();
    assertThat(total / 30.0 / 4).isGreaterThanOrEqualTo(11);
  }

  @Property(tries = 25, seed = "4")
  void cautiousIsNeverRobbed(
      @ForAll long seed,
      @ForAll @IntRange(max = 80) int monkeys,
      @ForAll @IntRange(max = 40) int geese) {
    Match match =
        Matches.start("lunch", "cautious", seed, "monkeys=" + monkeys + " geese=" + geese);
    assertThat(match.game().report(match.setup(), match.finish()))
        .noneMatch(line -> line.contains("stolen"));
  }

  @net.jqwik.api.Tag("slow")
  @Property(tries = 40, seed = "5")
  void championLosesNothingButSpareSandwiches(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 8) int family,
      @ForAll @IntRange(max = 80) int monkeys,
      @ForAll @IntRange(max = 40) int geese) {
    String parameters = "time=1500 family=%d monkeys=%d geese=%d".formatted(family, monkeys, geese);
    Match match = Matches.start("lunch", "champion", seed, parameters);
    // A lure, in one of the first three seats, gives the geese both of its own.
    boolean lures = family >= 4 && monkeys >= 47 && monkeys <= 70;
    assertThat(match.game().report(match.setup(), match.finish()))
        .map(
            line ->
                lures
                    ? line.replaceFirst("^(person [012]:.*sandwich), sandwich(;|$)", "$1$2")
                    : line)
        .map(line -> line.replaceFirst("; stolen: sandwich(;|$)", ""))
        .noneMatch(line -> line.contains("stolen"));
  }
}
