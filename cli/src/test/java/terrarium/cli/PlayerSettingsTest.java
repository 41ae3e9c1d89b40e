package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.export.CommandText;
import terrarium.replay.Overview;
import terrarium.replay.ReplayFolder;

class PlayerSettingsTest {
  private static final String BRIEF = "lunch -T 4 -f 2 -m 0 -g 0 -s 1";

  @TempDir Path folder;

  private Path file(String name) {
    return folder.resolve(name + ".replay.zst");
  }

  /** Walks to where its settings say. */
  private Path walker() throws IOException {
    return Players.java(
        Files.createDirectories(folder.resolve("walker")),
        """
        if (at(view, 1)) System.out.println(seat.setting("n", 1) + " " + seat.setting("big", 1L)
            + " " + seat.setting("on", false) + " " + seat.setting("word", "none") + " " + EARLY);
        if (true) return LunchAction.moveTo(new Point(seat.setting("x", 1.5), 40));
        """,
        "static final String EARLY = System.getProperty(\"early\");");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"shared", "process", "sandbox"})
  void eachSeatReadsItsOwnAndIsWarnedOfTheRest(String isolation) throws IOException {
    if (isolation.equals("sandbox")) {
      Run.need("bwrap");
    }
    Run run =
        Run.of(
                "run "
                    + BRIEF
                    + " --isolation %s -p ann=%s,bob=%s -o %s --set ann.n=7 --set ann.big=5000000000"
                    + " --set ann.on=true --set ann.word=%s --set ann.early=yes --set ann.typo=1",
                isolation,
                walker(),
                walker(),
                file("a"),
                "a=b, ç")
            .succeeded();
    assertThat(Players.notesOf(file("a"), 0)).contains("7 5000000000 true a=b, ç yes");
    assertThat(Players.notesOf(file("a"), 1)).contains("1 1 false none null");
    assertThat(run.err()).containsOnlyOnce("never read").contains("ann.typo");
  }

  @Test
  void aValueOfTheWrongKindIsAFaultThatNamesIt() throws IOException {
    assertThat(
            Run.of("run " + BRIEF + " -p ann=%s --set ann.n=2.5 -o %s", walker(), file("a")).out())
        .contains("the setting n is '2.5', and must be a whole number");
  }

  @Test
  void aMistypedOptionIsRefused() {
    String run = "run " + BRIEF + " -p ann=random -o %s --set %s";
    Run.of(run, file("a"), "hide=2").isRefused("NAME.KEY=VALUE");
    Run.of(run, file("a"), "anne.hide=2").isRefused("anne", "choose from ann");
    Run.of(run, file("a"), "ann.a b=2").isRefused("cannot name a setting");
    Run.of(run, file("a"), "ann.user.home=/").isRefused("Java's own");
    Run.of(run, file("a"), "ann.a=" + "x".repeat(1001)).isRefused("at most 1000");
  }

  @Test
  void aProgramIsSentTypedValuesAndIsWarnedOnlyIfItTellsWhatItRead() throws IOException {
    Run.need("python3");
    Path script =
        Files.writeString(
            folder.resolve("bot.py"),
            """
            import json, sys
            start = json.loads(input())
            told = {"settingsRead": ["a"]} if start["seat"] else {}
            for line in sys.stdin:
                note = {"type": "log", "text": repr(start.get("settings", "absent"))}
                print(json.dumps({"id": json.loads(line)["id"], "action": None, "notes": [note], **told}), flush=True)
            """);
    String bot = "exec:python3 " + CommandText.quote(script.toString());
    Run run =
        Run.of(
                "run lunch -T 2 -f 3 -p ann=%s,bob=%s,cy=%s -o %s --set ann.a=1.5 --set ann.b=007 --set ann.c=true --set bob.a=1 --set bob.b=2",
                bot, bot, bot, file("a"))
            .succeeded();
    assertThat(Players.notesOf(file("a"), 0)).contains("{'a': 1.5, 'b': '007', 'c': True}");
    assertThat(Players.notesOf(file("a"), 2)).contains("absent");
    assertThat(run.err()).containsOnlyOnce("never read").contains("bob.b");
  }

  @Tag("slow")
  @Test
  void whateverPlaysAMatchAgainKeepsThem() throws IOException {
    Run.of(
            "run " + BRIEF + " -p ann=%s,random --set ann.x=-40 --check-repeatable -o %s",
            walker(),
            file("a"))
        .succeeded();
    Run.of("test %s -p ann=%s", file("a"), walker()).succeeded();
    assertThat(Run.of("test %s -p ann=%s --set ann.x=40", file("a"), walker()).status())
        .isEqualTo(1);

    String fork = "fork %s --at 1 --json -o %s ";
    assertThat(
            Run.of(fork + "-p ann=%s", file("a"), file("b"), walker())
                .json()
                .at("/seats/0/settings/x")
                .asString())
        .isEqualTo("-40");
    Run.of("diff %s %s", file("a"), file("b")).succeeded();
    Run.of(fork + "-p ann=%s --set ann.x=40", file("a"), file("c"), walker()).succeeded();
    assertThat(Run.of("diff %s %s", file("a"), file("c")).out()).containsIgnoringCase("tick 2");
    Run.of("verify %s", file("c")).succeeded();
    assertThat(
            Run.of(fork + "--seat ann=cautious", file("a"), file("d"))
                .json()
                .at("/seats/0")
                .has("settings"))
        .isFalse();
    Run.of(fork + "--set ann.x=1", file("a"), file("e")).isRefused("add -p ann=PLAYER");
    Run.of(fork + "--set bob.x=1", file("a"), file("e")).isRefused("choose from ann, random");
  }

  @Test
  void huntWarnsOfASettingThatNoMatchRead() {
    assertThat(Run.of("hunt " + BRIEF + " -p random --set random.x=1").succeeded().err())
        .contains("random.x was never read");
  }

  @Tag("slow")
  @Test
  void checkPlayerTakesThemToo() {
    assertThat(Run.of("check-player " + BRIEF + " ann=random --set ann.x=1").succeeded().err())
        .contains("ann.x was never read");
  }

  @Test
  void infoShowsThemUntilTheyAreShared() {
    Run.of(
            "run " + BRIEF + " -p ann=random,bob=random --set ann.x=41 --set bob.y=42 -o %s",
            file("a"))
        .succeeded();
    assertThat(Run.of("info %s", file("a")).out())
        .contains("ann (random) with x=41", "settings of seat 0, 1", "--set ann.x=41");
    Run.of("share %s --keep bob -o %s", file("a"), file("b")).succeeded();
    assertThat(Run.of("info %s", file("b")).out()).contains("y=42").doesNotContain("x=41");
    Run.of("verify %s", file("b")).succeeded();
  }

  private Run tournament(String settings, String options) throws IOException {
    walker();
    Path file =
        Files.writeString(
            folder.resolve("t.yaml"),
            """
            game: lunch
            lineups: solo
            seeds: 1
            params: {time: 4, family: 1}
            players:
              plain: ./walker
              ann: {player: ./walker, settings: %s}
            """
                .formatted(settings));
    return Run.of(
        "tournament %s -j 1 --isolation shared -o %s" + options, file, folder.resolve("cup"));
  }

  private static List<String> namesIn(Path results) {
    return ReplayFolder.list(results).stream().map(file -> file.getFileName().toString()).toList();
  }

  @Tag("slow")
  @Test
  void aListMakesEntrantsWhoseSettingsStayPrivate() throws IOException {
    Path cup = folder.resolve("cup");
    Run first = tournament("{early: [secretA, secretB], typo: 1}", "").succeeded();
    assertThat(first.out()).contains("ann-2 has early=secretB, typo=1");
    assertThat(first.err()).contains("ann-1.typo was never read").doesNotContain(".early");
    assertThat(tournament("{early: [secretA, secretC]}", " --set ann.typo=1").succeeded().err())
        .contains("Playing 1 of 3");
    for (Path file : ReplayFolder.list(cup)) {
      Map<String, String> settings = Overview.read(file).header().seats().get(0).settings();
      assertThat(Players.notesOf(file, 0)).contains("none " + settings.get("early"));
    }
    assertThat(
            Run.of("query %s %s", cup, "SELECT name || (settings->>'early') FROM seats")
                .succeeded()
                .out())
        .contains("ann-1secretA", "ann-2secretC");

    Run.of("share %s -o %s", cup, folder.resolve("shared")).succeeded();
    Run.of("export %s --format html -o %s", cup, folder.resolve("site")).succeeded();
    for (Path copy : List.of(folder.resolve("shared"), folder.resolve("site/replays"))) {
      assertThat(Run.of("standings %s", copy).succeeded().out())
          .contains("3 of 3", "ann-2")
          .doesNotContain("secret");
      assertThat(namesIn(copy))
          .as("a name is a hash of private files and settings")
          .hasSameSizeAs(namesIn(cup))
          .doesNotContainAnyElementsOf(namesIn(cup));
      assertThat(ReplayFolder.list(copy))
          .allMatch(file -> Overview.read(file).header().seats().get(0).settings().isEmpty());
      assertThat(copy.resolve("plan.json")).content().doesNotContain("secret");
    }
    assertThat(folder.resolve("site/api/tournament/standings")).content().doesNotContain("secret");
  }

  @Test
  void aMistakeInATournamentsSettingsNamesItsLine() throws IOException {
    tournament("{x: [1, 1]}", "").isRefused("t.yaml", "7", "lists 1 twice");
    tournament("{x: {y: 1}}", "").isRefused("t.yaml", "7", "one value");
    tournament("{2x: 1}", "").isRefused("t.yaml", "7", "cannot name a setting");
    tournament("{x: 1}", " --set bob.x=1").isRefused("choose from ann, plain");
  }
}
