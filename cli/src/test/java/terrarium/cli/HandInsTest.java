package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static terrarium.cli.HandIns.PYTHON;
import static terrarium.cli.HandIns.java;
import static terrarium.cli.HandIns.tarGz;
import static terrarium.cli.HandIns.zip;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.host.files.Archive;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class HandInsTest {
  @TempDir Path folder;

  private Path write(String name, Object content) throws IOException {
    return HandIns.folder(folder, name, content).resolve(name);
  }

  private Run play(Object player) {
    return Run.of("run lunch -f 1 -T 2 --json -p %s -o %s", player, folder.resolve("replay"));
  }

  @Test
  void anArchiveThatLeadsOutOfItsFolderIsRefused() throws IOException {
    play(write("a.zip", zip("bot/../../Bot.java", ""))).isRefused("a.zip: ", "leads out");
    play(write("b.zip", zip(folder + "/Bot.java", ""))).isRefused("b.zip: ", "leads out");
    play(write("c.tgz", tarGz("bot/data -> ../../rival", ""))).isRefused("bot/data is a link out");
    play(write("d.tgz", tarGz("data -> " + folder, ""))).isRefused("data is a link out");
    assertThat(folder.resolve("Bot.java")).doesNotExist();
  }

  @Tag("slow")
  @Test
  void anArchivePastALimitOrDamagedIsRefused() throws IOException {
    Object[] many =
        IntStream.rangeClosed(0, 20_000).boxed().flatMap(n -> Stream.of(n, "")).toArray();
    play(write("many.zip", zip(many))).isRefused("many.zip", "20,000 files");

    ByteBuffer large = ByteBuffer.wrap(zip("data", "")).order(ByteOrder.LITTLE_ENDIAN);
    int directory = large.getInt(large.limit() - 6);
    play(write("large.zip", large.putInt(directory + 24, 1 << 30).array())).isRefused("256 MiB");

    byte[] whole = tarGz("main.py", PYTHON);
    play(write("cut.tgz", Arrays.copyOf(whole, 60))).isRefused("cut.tgz: it cannot be unpacked");
    play(write("text.zip", "no zip")).isRefused("text.zip: it cannot be unpacked");
  }

  @Test
  void anArchiveIsKnownByItsContentsHoweverTheyArePacked() throws IOException {
    String plain = Archive.unpack(write("a.zip", zip("A.java", "a", "b/c", "d"))).fingerprint();
    Path wrapped = write("b.tgz", tarGz("v2/A.java", "a", "v2/b/c", "d", "v2/.DS_Store", ""));
    Path edited = write("a.zip", zip("A.java", "a", "b/c", "e"));
    assertThat(Archive.unpack(wrapped).fingerprint()).isEqualTo(plain);
    assertThat(Archive.unpack(edited).fingerprint()).isNotEqualTo(plain);
  }

  @Test
  void twoPlayersAreBothNamedAndEitherCanBeChosen() throws IOException {
    Path team =
        write(
            "team.zip",
            zip("v1/Bot.java", java("", "Bot", "false"), "v2/Bot.java", java("", "Bot", "true")));
    play(team).isRefused("several players", team + "/v1/Bot.java", team + "/v2/Bot.java");
    JsonNode result = play(team + "/v2/Bot.java").json();
    assertThat(result.get("faults").asInt()).isZero();
    assertThat(result.at("/seats/0/name").asString()).isEqualTo("team");

    play(HandIns.folder(folder.resolve("py"), "a.py", PYTHON, "b.py", PYTHON))
        .isRefused("a.py", "b.py", "main.py");
  }

  @Test
  void aCopyThatIsTheOnlyOnePlays() throws IOException {
    Path copy = write("team/Bot (1).java", java("", "Bot", "true"));
    assertThat(play(copy.getParent()).json().get("faults").asInt()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          pom.xml | <project xmlns="http://maven.apache.org/POM/4.0.0"><dependencies><dependency><artifactId>junit</artifactId><scope>test</scope></dependency> | <dependency><groupId>org.dice</groupId><artifactId>dice</artifactId></dependency></dependencies></project>
          .classpath | <classpath><classpathentry kind="src" path="src"/> | <classpathentry path="C:/jars/dice.jar" kind="lib"/></classpath>
          bot.iml | <module><orderEntry type="library" scope="TEST" name="junit"/> | <orderEntry name="Maven: org.dice:dice:1" type="library"/></module>
          build.gradle | dependencies { testImplementation 'junit:junit:4' | implementation 'org.dice:dice:1' }
          """)
  void aDeclaredDependencyThatIsMissingIsNamed(String file, String firstLine, String secondLine)
      throws IOException {
    write("bot/src/main/java/Bot.java", java("", "Bot", "dice.Dice.roll() == 4"));
    write("bot/" + file, firstLine + "\n" + secondLine + "\n");

    assertThat(play(folder.resolve("bot")).err())
        .contains("missing: dice (" + file + ":2);", "lib/", "Bot.java:4");
  }

  @Test
  void aTracebackNamesTheArchiveAndNotWhereItWasUnpacked() throws IOException {
    Run.need("python3");
    Run.need("bwrap");
    play(write("team.zip", zip("bot/main.py", "input()\n1 / 0"))).succeeded();
    assertThat(Players.notesOf(folder.resolve("replay"), 0))
        .contains("File \"team.zip/bot/main.py\", line 2")
        .doesNotContain("terrarium-");
  }

  @Tag("slow")
  @Test
  @EnabledOnOs(OS.LINUX)
  void underTheCLocaleAnAccentNamesTheFix() throws Exception {
    String script =
        "LC_ALL=C \"$0\" -cp \"$1\" terrarium.cli.Main check-player lunch $(printf '\\303\\251/bot exec:./\\303\\251')";
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Run run =
        Run.ofProgram(
            folder, List.of("sh", "-c", script, java, System.getProperty("java.class.path")));
    assertThat(run.out().lines())
        .filteredOn(line -> line.contains("run with LC_ALL=C.UTF-8"))
        .hasSize(2);
  }

  @Tag("slow")
  @Test
  void checkPlayerReportsOnEachOfAFolderAndFailsIfAnyIsBroken() throws IOException {
    write("in/faulty/Bot.java", java("", "Bot", "false"));
    write("in/good.zip", zip("Bot.java", java("", "Bot", "true")));
    write("in/typo/Bot.java", java("", "Bot", "1 + "));
    Run run = Run.of("check-player lunch -T 3 -f 1 --json %s/in/*", folder);
    JsonNode players = new JsonMapper().readTree(run.out()).get("players");
    assertThat(run.status()).isEqualTo(Status.CHECK_FAILED);
    assertThat(players)
        .extracting(player -> player.get("broken").asBoolean())
        .containsExactly(true, false, true);
    assertThat(players.at("/0/problem").asString()).contains("it does not hold", "Bot.java:4");
    assertThat(players.at("/1/found").asString()).endsWith("good.zip/Bot.java");
    assertThat(players.at("/1/match/repeats").asBoolean()).isTrue();
    assertThat(players.at("/2/problem").asString()).contains("typo/Bot.java:4: error");
  }

  @Tag("slow")
  @Test
  void checkPlayerTellsOfAPlayerThatDoesNotRepeat() throws IOException {
    Path player =
        Players.java(
            folder,
            "if (at(view, view.tick())) return LunchAction.moveTo(new Point(50, Food.EGG.hashCode() % 40_000 / 1000.0));",
            "");
    assertThat(Run.of("check-player lunch -T 3 -f 1 %s", player).succeeded().out())
        .contains("Subject: ok", "Played 3 ticks", "It does not repeat: seat 0");
  }
}
