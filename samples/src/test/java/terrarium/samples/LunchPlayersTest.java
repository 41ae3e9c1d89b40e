package terrarium.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.games.lunch.Item;
import terrarium.match.Match;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayWriter;
import terrarium.world.Event;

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

  /** On these seeds, a champion that stays in its corner makes it 6.9. */
  @Test
  void aChampionLuresForThreeCautiousMatesWhoThenAverageOverSevenAndAHalf() {
    String family = "champion,cautious,cautious,cautious";
    int total =
        IntStream.rangeClosed(1, 10)
            .map(seed -> Matches.scores("lunch", family, seed, "time=600 monkeys=15 geese=5")[0])
            .sum();
    assertThat(total / 10.0 / 4).isGreaterThan(7.5);
  }

  @Property(tries = 25, seed = "4")
  void cautiousIsNeverRobbed(
      @ForAll long seed,
      @ForAll @IntRange(max = 80) int monkeys,
      @ForAll @IntRange(max = 40) int geese) {
    assertThat(thefts("cautious", seed, "monkeys=" + monkeys + " geese=" + geese)).isEmpty();
  }

  /** It feeds that one to a goose, when it has no time to eat it. */
  @net.jqwik.api.Tag("slow")
  @Property(tries = 40, seed = "5")
  void championLosesNothingButItsSecondSandwichToAGoose(
      @ForAll long seed,
      @ForAll @IntRange(min = 100, max = 2000) int time,
      @ForAll @IntRange(min = 1, max = 8) int family,
      @ForAll @IntRange(max = 80) int monkeys,
      @ForAll @IntRange(max = 40) int geese) {
    Assume.that(!postsThreeLures(time, family, monkeys));
    assertThat(thefts("champion", seed, parameters(time, family, monkeys, geese)))
        .allMatch(theft -> theft.isByAGoose() && theft.item() == Item.SANDWICH2);
  }

  @net.jqwik.api.Tag("slow")
  @Property(tries = 15, seed = "6")
  void onlyTheThreeLuresLoseTheirFirstSandwichesTooAndOnlyToGeese(
      @ForAll long seed,
      @ForAll @IntRange(min = 900, max = 1850) int time,
      @ForAll @IntRange(min = 4, max = 8) int family,
      @ForAll @IntRange(min = 25, max = 70) int monkeys,
      @ForAll @IntRange(max = 40) int geese) {
    int hurried = Math.min(time, 800 + 15 * monkeys);
    assertThat(thefts("champion", seed, parameters(hurried, family, monkeys, geese)))
        .allMatch(Theft::isByAGoose)
        .allMatch(
            theft ->
                theft.item() == Item.SANDWICH2
                    || (theft.item() == Item.SANDWICH1 && theft.person() < 3));
  }

  @Test
  void eachOfThreeLuresGivesBothItsSandwichesToTheGeese() {
    assertThat(thefts("champion", 1, "time=1200"))
        .filteredOn(theft -> theft.person() < 3)
        .hasSize(6)
        .allMatch(Theft::isByAGoose);
  }

  /** As docs/lunch.md says. */
  private static boolean postsThreeLures(int time, int family, int monkeys) {
    return family >= 4
        && monkeys >= 25
        && monkeys <= 70
        && time >= 900
        && time <= 800 + 15 * monkeys;
  }

  private static String parameters(int time, int family, int monkeys, int geese) {
    return "time=%d family=%d monkeys=%d geese=%d".formatted(time, family, monkeys, geese);
  }

  private record Theft(boolean isByAGoose, int person, Item item) {}

  private static List<Theft> thefts(String player, long seed, String parameters) {
    List<Theft> thefts = new ArrayList<>();
    try (Match match = Matches.start("lunch", player, seed, parameters)) {
      while (!match.isOver()) {
        match.advance();
        for (Event event : match.world().events()) {
          String kind = event.kind().name();
          if (kind.endsWith("_theft")) {
            thefts.add(
                new Theft(kind.equals("goose_theft"), event.get(0), Item.values()[event.get(1)]));
          }
        }
      }
      assertThat(match.violation()).isEmpty();
    }
    return thefts;
  }
}
