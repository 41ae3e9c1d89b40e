package terrarium.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What people type and save is read as they meant it, or refused at the right line. */
class TypedInputTest {
  private static final String CUP =
      "game: ants\nplayers:\n  - random\n  - forager\nisolation: shared\n";
  private static final String NURSERY =
      "name,species,radius,R,G,B,count\nWax,begonia,1,-0.5,-0.3,1.4,2\n";

  @TempDir Path folder;

  private Path latin1(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text, ISO_8859_1);
  }

  private Run plan(Path file) {
    return Run.of("tournament %s --shard 999/999 -o %s", file, folder.resolve("results"));
  }

  private Run plan(String text) throws IOException {
    return plan(Files.writeString(folder.resolve("t.yaml"), text));
  }

  private Run playJava(String members) throws IOException {
    String source =
        "import terrarium.games.lunch.*; // café \"\npublic class Bot implements LunchPlayer { /* é\n */"
            + members
            + "\n public LunchAction act(LunchView view) { return null; } }";
    return Run.of("run lunch -T 2 -p %s -o %s", latin1("Bot.java", source), folder.resolve("r"));
  }

  private Run playGarden(String nursery) throws IOException {
    return Run.of(
        "run garden -p random -T 9 -s 1 --nursery %s -o %s",
        latin1("n.csv", nursery), folder.resolve("r"));
  }

  @Tag("slow")
  @Test
  void latin1InAJavaCommentChangesNothing() throws IOException {
    latin1("Unused.java", "class Unused { char c = 'é'; }");
    playJava("char quote = '\"'; // é \"").succeeded();
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"String s = \"http://café\";", "char c = 'é';", "int café;"})
  void latin1InJavaCodeIsRefusedWithItsLine(String member) throws IOException {
    playJava(member).isRefused("Bot.java:3", "save the file as UTF-8");
  }

  @Test
  void latin1InATournamentFileMattersOnlyOutsideComments() throws IOException {
    plan(latin1("t.yaml", "# café\n" + CUP)).succeeded();
    plan(latin1("t.yaml", "game: lunch\nplayers:\n  a: {player: random, settings: {x: café}}"))
        .isRefused("t.yaml:3", "save the file as UTF-8");
  }

  @Test
  void latin1InAVarietysNameIsRefusedWithItsLine() throws IOException {
    playGarden(NURSERY.replace("Wax", "Bégonia")).isRefused("n.csv:2", "save the file as UTF-8");
  }

  @Tag("slow")
  @Test
  void noBreakSpacesLayOutATournamentFileAsPlainOnesDo() throws IOException {
    assertThat(plan(CUP.replace(' ', '\u00A0')).succeeded().out()).isEqualTo(plan(CUP).out());
  }

  @Test
  void aMissingSpaceOrATabIsNamedAtItsOwnLine() throws IOException {
    plan(CUP.replace("game: ", "game:")).isRefused("t.yaml:1", "no space after it");
    plan(CUP.replace("  - r", "\t- r")).isRefused("t.yaml:3", "spaces in place of tabs");
  }

  @Test
  void aLoneNumberOfSeedsIsRefusedUnlessTheFolderHasPlayedThatSeed() throws IOException {
    plan(CUP + "seeds: 10").isRefused("t.yaml:6", "1..10", "10..10");
    Run.of("hunt lunch -p random --seeds 10").isRefused("1..10", "10..10");
    Run.of("hunt lunch -p idle -T 1 --seed 10").succeeded();
    plan(CUP + "seeds: [10]").succeeded();
    assertThat(plan(CUP + "seeds: 10").succeeded().out()).contains("0 of 2 matches");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Total,,1,-0.5,-0.3,1.4,2", ",TOTALS:,,,,,2", "Grand total,,,,,,2"})
  void aNurserysRowOfTotalsIsLeftOut(String row) throws IOException {
    assertThat(playGarden(NURSERY + row).succeeded().out()).isEqualTo(playGarden(NURSERY).out());
  }

  @Test
  void aVarietyWithNoSpeciesIsStillRefused() throws IOException {
    playGarden(NURSERY + "Rex,,1,-0.5,-0.3,1.4,2").isRefused("n.csv:3", "species is missing");
  }

  @Tag("slow")
  @Test
  void everyColumnOfAQueryIsKept() throws IOException {
    playGarden(NURSERY).succeeded();
    Files.move(folder.resolve("r"), folder.resolve("a.replay.zst"));
    String sql = "SELECT 1 AS a_3, 2 AS a, 3 AS a, 4 AS a, 5 AS a_4";
    assertThat(Run.of("query %s --format csv %s", folder, sql).succeeded().out())
        .isEqualTo("a_3,a,a_3_3,a_4_4,a_4\n1,2,3,4,5\n");
  }
}
