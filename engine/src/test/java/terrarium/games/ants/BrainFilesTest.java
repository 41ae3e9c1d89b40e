package terrarium.games.ants;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.InputException;
import terrarium.game.TextFile;

class BrainFilesTest {
  private static final String CROWDED = Scenario.terrain("9++-.5/.+-+-./+-+-+#/3.-+-./#..1..");

  private final List<String> warnings = new ArrayList<>();

  private Brain read(String name, String text) {
    return Brain.read(new TextFile(name, text), warnings::add);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      start = ^ >.  start = <.           | Move 1 2/Turn right 0/Turn left 0
      start = ?f [-] {+} /3.             | Sense here 1 2 food/PickUp 3 0/Drop 3/Mark 3 0
      start = !?<2m \\2.  start = ?7.    | Sense leftAhead 2 1 marker 2/Unmark 2 0/Flip 7 0 0
      start = > go <.  go = ^ [~].       | Turn right 1/Move 2 1/Turn left 0
      start = > a. a = ?^ef [] ~. a = -. | Turn right 1/Sense ahead 1 2 foeWithFood/Drop 0
      start = > a. a = ^ [] ~.           | Turn right 1/Move 1 0
      start = ?f {@a} [@a]. a = + -.     | Sense here 1 1 food/PickUp 2 0/Drop 0
      start = > @a. a = ^ @b. b = < @a.  | Turn right 1/Move 2 0/Turn left 1
      start = a:5. a:d = b:d+1 b:3-d. b:0 = /0. b:1 = /1. b:2 = /2. b:3 = /3. b:4 = /4. b:5 = /5. | Mark 0 1/Mark 4 0
      start = ^ @a:0. a:d = > @a:d-2.    | Move 1 0/Turn right 2/Turn right 3/Turn right 1
      """)
  void aMacroCompilesToItsListing(String source, String listing) {
    assertThat(Brain.ofMacro(source).listing()).isEqualTo(listing.replace('/', '\n') + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      start = ^ wlak.              | 1:11: there is no macro named wlak
      start = a. a = b. b = ^ a.   | 1:25: a calls b calls a
      start = > a. a = ~.          | 1:18: this loop has no instruction
      start = /6.                  | 1:9: a marker is from 0 to 5
      start = ?0.                  | 1:9: a flip needs
      start = ? f.                 | 1:9: after ? comes
      start = ^ {> .               | 1:14: expected '}'
      start = ^ next = >.          | 1:11: a new phrase starts here
      begin = ^.                   | 1:1: there is no macro named start
      start = .                    | 1:1: the program has no instruction
      start = ^ @wlak.             | 1:12: there is no macro named wlak
      start = ^ @>.                | 1:12: expected the name of a macro
      start = > @a. a = @a.        | 1:20: this loop has no instruction
      start = a:d. a:d = >.        | 1:9: there is no d here
      start = a:6.                 | 1:10: after a name's : comes a direction
      start = a:1. a:0 = >.        | 1:9: there is no macro named a:1
      start = @a >. a = ^.         | 1:1: start passes over its first instruction
      """)
  void aMistakeInAMacroHasItsLineAndColumn(String source, String message) {
    assertThatThrownBy(() -> read("a.macro", source)).hasMessageStartingWith("a.macro:" + message);
  }

  @Test
  void aDeadAlternativeIsAWarningWithACaret() {
    read("a.macro", "start = >.\r\n  start = ^.\r\nspare = -.");
    assertThat(warnings)
        .hasSize(2)
        .first()
        .isEqualTo(
            "a.macro:2:3: this alternative is never tried, because the one before it cannot fail\n  start = ^.\n  ^");
  }

  @Test
  void aDeadAlternativeWarnsOnceForAllItsDirections() {
    read("a.macro", "start = > @a:0. a:d = > @a:d+1.\na:d = <.");
    assertThat(warnings).singleElement().asString().startsWith("a.macro:2:1: ");
  }

  @Test
  void theStatesThatAreJumpedToCountOnceTowardTheLimit() {
    String source = "start = ?f {@a} [@a]. a = %s.";
    assertThat(Brain.ofMacro(source.formatted(">".repeat(9999))).states()).hasSize(10_000);
    assertThatThrownBy(() -> Brain.ofMacro(source.formatted(">".repeat(10_000))))
        .hasMessageContaining("10,001 states");
  }

  @ParameterizedTest
  @CsvSource({"^, states", "'', inlined items"})
  void anExplosionIsRefusedBeforeItIsExpanded(String leaf, String limit) {
    String doubling =
        IntStream.range(0, 90)
            .mapToObj(i -> "m" + i + " = m" + (i + 1) + " m" + (i + 1) + ".")
            .collect(joining());
    assertThatThrownBy(() -> Brain.ofMacro("start = > m0." + doubling + "m90 = " + leaf + "."))
        .hasMessageContaining(limit);
  }

  @Test
  void exactlyTenThousandStatesFit() {
    assertThat(Brain.ofMacro("start = " + ">".repeat(10_000) + ".").states()).hasSize(10_000);
    assertThatThrownBy(() -> Brain.ofMacro("start = " + ">".repeat(10_001) + "."))
        .hasMessageContaining("10,001 states");
    assertThatThrownBy(() -> Brain.ofMacro("start = " + "^{".repeat(9000)))
        .hasMessageContaining("limit of 200");
  }

  @Test
  void aBrainFileMayBeSavedAsPeopleSaveThem() {
    assertThat(
            read(
                    "a.ant",
                    "\uFEFFSENSE\tleftahead 1 0 MARKER 2 ; look\r\n flip 99999999999 0 1\r\n\r\n; the end\r\n")
                .listing())
        .isEqualTo("Sense leftAhead 1 0 marker 2\nFlip 2147483647 0 1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Drop 0 0", "Drop 3", "Turn around 0", "Mark 6 0"})
  void aBadLineIsAnErrorOnlyIfItCanBeReached(String line) {
    assertThatThrownBy(() -> read("a.ant", "Drop 1\n" + line + "\nDrop 0"))
        .hasMessageStartingWith("a.ant:2: ");
    assertThat(read("a.ant", "Drop 2\n" + line + "\nDrop 0").states()).hasSize(3);
    assertThat(warnings).singleElement().asString().startsWith("a.ant:2: ");
  }

  @ParameterizedTest
  @CsvSource({
    "2/2/++/+, 4: this row has 1",
    "2/1/+x, 3: 'x'",
    "2/2/++, 3: the file ends",
    "1/1/+/+, 4: this row is past",
    "9000/1/+, 1: expected the width"
  })
  void aMistakeInAWorldHasItsLine(String lines, String message) {
    assertThatThrownBy(() -> Terrain.read(new TextFile("w", lines.replace('/', '\n'))))
        .hasMessageStartingWith("w:" + message);
  }

  @Provide
  Arbitrary<String> programs() {
    return Combinators.combine(phrases("start", "a", "b"), phrases("a", "b"), phrases("b"))
        .as((start, a, b) -> start + a + b);
  }

  private static Arbitrary<String> phrases(String name, String... callable) {
    Arbitrary<String> command =
        Arbitraries.of(
            Stream.concat(
                    Stream.of(callable),
                    Stream.of(
                        "^ ^ ^ < > + - /0 /5 \\0 ?2 ?3 ?f ?^e ?<a ?>r ?h ?0m ?^em".split(" ")))
                .toList());
    Arbitrary<String> block = Arbitraries.oneOf(command, Arbitraries.of("", "~", "@a", "@b"));
    Arbitrary<String> item =
        Combinators.combine(
                Arbitraries.of("%s", "%s", "!%s", "%s {%s}", "%s [%s]", "%s [%s] {%s}"),
                command,
                block,
                block)
            .as((form, one, two, three) -> String.format(form, one, two, three));
    return Combinators.combine(item.list().ofMaxSize(4), Arbitraries.of("", "~"))
        .as((items, end) -> name + " = ?9 [] " + String.join(" ", items) + " " + end + ".\n")
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(phrases -> String.join("", phrases));
  }

  /** The invariants are checked in every round of both games, too. */
  @Property(tries = 120, seed = "8")
  void anOptimizedAntPlaysTheSameGame(
      @ForAll("programs") String red, @ForAll("programs") String black, @ForAll long seed) {
    Scenario plain = new Scenario(CROWDED, Brain.ofMacro(red), Brain.ofMacro(black), seed);
    Scenario optimized =
        new Scenario(
            CROWDED,
            Brain.ofMacro(red).optimized(),
            Brain.ofAnt(Brain.ofMacro(black).optimized().listing()),
            seed);
    for (int look = 0; look < 10; look++) {
      assertThat(Dump.of(optimized.play(40).world).replaceAll("state \\d+", ""))
          .isEqualTo(Dump.of(plain.play(40).world).replaceAll("state \\d+", ""));
    }
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.oneOf(
            Arbitraries.of(
                "start = |a = |a:d = |a|a:d+1|a:3|@|:|.|~|!|{|}|[|]|?|^|/|2|m|;|\n|\n| |Move |Sense |Flip |Here |0 |1\n|#|+|99999999999"
                    .split("\\|")),
            Arbitraries.strings().ofMaxLength(1))
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  @Property(tries = 1500, seed = "9")
  void theReadersFailOnlyWithALocatedError(@ForAll("scraps") String text) {
    for (Runnable reader :
        List.<Runnable>of(
            () -> read("f.macro", text),
            () -> read("f.macro", "start = ^" + text + "."),
            () -> read("f.ant", text),
            () -> Terrain.read(new TextFile("f.world", "1\n" + text)))) {
      try {
        reader.run();
      } catch (InputException e) {
        assertThat(e).message().containsPattern("^f\\.\\w+:[1-9]\\d*:");
      }
    }
  }
}
