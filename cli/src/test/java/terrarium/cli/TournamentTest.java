package terrarium.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.databind.JsonNode;

@Timeout(180)
class TournamentTest {
  static final String EIGHT =
      """
      game: lunch
      players: {a: cautious, b: cautious, c: cautious, d: cautious, e: cautious, f: cautious, g: cautious, weak: idle}
      params: {time: 250, monkeys: 10}
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Run play(String yaml, String options) throws IOException {
    return Run.of("tournament %s -o %s " + options, write("t.yaml", yaml), folder.resolve("out"));
  }

  private JsonNode standings() {
    return Run.of("standings %s --json", folder.resolve("out")).json();
  }

  @Test
  @Tag("slow")
  void eightPlayersMake70MatchesInWhichTheWeakOneIsLastAndTheRestAreAlike() throws IOException {
    play(EIGHT + "seeds: 1..12", "-j 2").succeeded();
    JsonNode standings = standings();
    assertThat(standings.get("matches").asInt()).isEqualTo(12 * 70);
    assertThat(standings.get("players"))
        .hasSize(8)
        .allMatch(player -> player.get("games").asInt() == 12 * 35);
    assertThat(standings.at("/players/7/name").asString()).isEqualTo("weak");
    assertThat(standings.at("/players/7/contributionHigh").asDouble()).isNegative();
    assertThat(standings.get("pairs"))
        .hasSize(28)
        .allMatch(
            pair ->
                pair.get("significant").asBoolean()
                    == pair.get("second").asString().equals("weak"));
  }

  @Tag("slow")
  @Test
  void twinsThatEatOnlyInSeat0AreNotCalledDifferent() throws IOException {
    Players.java(
        folder,
        "return view.seat() > 0 ? null : view.bag().held() != null ? LunchAction.EAT : LunchAction.takeOut(Item.COOKIE);"
            .replace("return", "if (view.tick() > 0) return"),
        "");
    play(
            "{game: lunch, players: {a: Subject.java, b: Subject.java, c: idle, d: idle}, params: {time: 80, family: 2, monkeys: 0}, seeds: 1..20}",
            "-j 1")
        .succeeded();
    assertThat(standings().get("pairs"))
        .filteredOn(
            pair ->
                "ab ba cd dc"
                    .contains(pair.get("first").asString() + pair.get("second").asString()))
        .hasSize(2)
        .noneMatch(pair -> pair.get("significant").asBoolean());
    assertThat(standings().at("/players/0/name").asString()).isIn("a", "b");
  }

  @Tag("slow")
  @Test
  void aChangedPlayerReplaysOnlyItsOwnMatchesAndAMovedOneNone() throws IOException {
    Run.need("python3");
    String bot =
        "import json, sys\nimport habit\ninput()\nfor line in sys.stdin: print(json.dumps({'id': json.loads(line)['id'], 'action': None}))\n";
    String yaml =
        "{game: lunch, players: {py: 'exec:python3 HOME/bot.py', a: idle, b: idle}, params: {time: 3, family: 2}, seeds: 1}";
    for (String home : List.of("here", "there")) {
      write(home + "/bot.py", bot);
      write(home + "/habit.py", "");
      write(home + "/notes.log", home);
    }
    assertThat(play(yaml.replace("HOME", "here"), "-j 1").err()).contains("Playing 3 of 3");
    assertThat(play(yaml.replace("HOME", "there"), "-j 1").err()).contains("Playing 0 of 3");
    write("there/habit.py", "LAZY = True");
    assertThat(play(yaml.replace("HOME", "there"), "-j 1").err()).contains("Playing 2 of 3");
    assertThat(List.of(standings().get("matches").asInt(), standings().get("superseded").asInt()))
        .containsExactly(3, 2);
    assertThat(standings().get("players")).allMatch(player -> player.get("faults").asInt() == 0);
  }

  @Tag("slow")
  @Test
  void aModuleCountsWhateverNamesItAndFilesNarrowsThat() throws IOException {
    Run.need("python3");
    write(
        "team/bot.py",
        "import json, sys\nopen('bot.log', 'a')\ninput()\nfor line in sys.stdin: print(json.dumps({'id': json.loads(line)['id'], 'action': None}))\n");
    String yaml =
        "{game: lunch, players: {all: 'exec:python3 -m team.bot', few: {player: 'exec:python3 -m team.bot', files: team}}, lineups: solo, params: {time: 2}, seeds: 1}";
    assertThat(play(yaml, "-j 1 --isolation shared").err()).contains("Playing 2 of 2");
    assertThat(folder.resolve("bot.log")).exists();
    write("notes.txt", "");
    assertThat(play(yaml, "-j 1").err()).contains("Playing 1 of 2", "all has changed", "notes.txt");
    write("team/habit.py", "");
    assertThat(play(yaml, "--dry-run").out())
        .contains("2 are to be played")
        .containsSubsequence("all:", "notes.txt", "team/habit.py", "few:", "team/habit.py");
  }

  @Test
  void playersThatWereSkippedAreInTheStandingsWithTheReason() throws IOException {
    write(
        "groups/g1/Player.java",
        "public class Player implements terrarium.games.lunch.LunchPlayer { secret }");
    write("groups/g2/README.txt", "");
    play("{game: lunch, players: [groups/*, idle], lineups: solo}", "--skip-broken --shard 999/999")
        .succeeded();
    assertThat(Run.of("standings %s", folder.resolve("out")).out())
        .contains(
            "Skipped g1: groups/g1 does not compile: groups/g1/Player.java:1: error",
            "Skipped g2: ",
            "no .java file")
        .doesNotContain("secret", folder.toString());
    assertThat(standings().get("skipped")).hasSize(2);
  }

  @Test
  void everyMistakeIsReportedWithItsLineBeforeAnyMatch() throws IOException {
    write(
        "groups/g1/Player.java",
        "public class Player implements terrarium.games.lunch.LunchPlayer { oops }");
    write("groups/README.txt", "Hand in here.");
    Run run =
        play(
            "game: lunch\nplayers: [groups/*, idle, idle]\nparams:\n  time: [9, 0]\n  ducks: 1\nseed: 4",
            "-j 1");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .contains(
            "skipped groups/README.txt",
            "t.yaml:2: ",
            "Player.java:1: error",
            "two players are named idle",
            "t.yaml:4: time must be",
            "t.yaml:5: lunch has no parameter 'ducks'",
            "t.yaml:6: 'seed' is not a key");
    assertThat(folder.resolve("out")).doesNotExist();
    assertThat(
            play(
                    "\uFEFFGame: Lunch\r\nplayers: [groups/*, idle]\r\nLine-ups: self_play\r\n",
                    "--skip-broken --dry-run")
                .succeeded()
                .out())
        .contains("1 players", "10 matches", "of disk");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      params: {family: [2, 4]}                       | -j 1        | 98
      params: {family: 4}                            | --with weak | 35
      lineups: {sample: 9}                           | -j 1        | 9
      lineups: round-robin                           | -j 1        | 56
      lineups: all-in                                | -j 1        | 1
      lineups: solo                                  | -j 1        | 8
      """)
  void lineupsCanBeChosen(String line, String option, int matches) throws IOException {
    String yaml = EIGHT.replaceFirst("params.*", line) + "seeds: [5]";
    assertThat(play(yaml, option + " --shard 999/999").succeeded().out())
        .contains("0 of " + matches + " matches");
  }

  @Tag("slow")
  @Test
  void matchesWithATimeoutArePlayedAgainUnderOtherLimits() throws IOException {
    Players.java(folder, "if (at(view, 1)) Thread.sleep(400);", "");
    String yaml =
        "{game: lunch, players: [Subject.java, idle], lineups: solo, params: {time: 2}, seeds: 1, isolation: shared}";

    assertThat(play(yaml, "--time-bank 0.1").err()).contains("Playing 2 of 2");
    assertThat(play(yaml, "--time-bank 0.1").err()).contains("Playing 0 of 2");
    assertThat(play(yaml, "-j 1").err()).contains("Playing 1 of 2");
    assertThat(standings().get("players")).allMatch(player -> player.get("faults").asInt() == 0);
  }

  @Test
  void secretSeedsThatAreNotListedAreLongRandomAndKept() throws IOException {
    String yaml =
        "{game: ants, players: [random, forager], params: {rounds: 1}, secret-seeds: true}";
    play(yaml, "--shard 1/2").isRefused("secret seeds of its own");

    play(yaml, "-j 1").succeeded();
    List<Long> seeds = new TournamentFolder(folder.resolve("out")).plan().seeds();
    Run.of("tournament %s -o %s -j 1", folder.resolve("t.yaml"), folder.resolve("other"))
        .succeeded();

    assertThat(seeds)
        .hasSize(10)
        .allMatch(seed -> seed.toString().length() == 18)
        .doesNotContainAnyElementsOf(new TournamentFolder(folder.resolve("other")).plan().seeds());
    assertThat(play(yaml, "-j 1").err()).contains("Playing 0 of 20");
  }

  @Tag("slow")
  @Test
  void aPlayerThatTakesItsWorkerDownCostsOnlyItsOwnMatch() throws IOException {
    write("Subject.sh", "kill -9 $PPID");
    String yaml =
        "{game: lunch, players: ['exec:sh Subject.sh', idle], lineups: solo, params: {time: 2}, seeds: 1, isolation: shared}";
    assertThat(play(yaml, "-j 1 --worker-memory 128").succeeded().out())
        .contains("1 of 2 matches, 1 failed");
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(
              files
                  .filter(file -> file.toString().endsWith(".failed.txt"))
                  .findFirst()
                  .orElseThrow())
          .content()
          .contains("Subject", "status 137");
    }
    assertThat(play(yaml, "-j 1 --worker-memory 128").err()).contains("Playing 1 of 2");
  }

  @Tag("slow")
  @Test
  void timeoutsArePlayedAgainOnlyOnRequest() throws IOException {
    Players.java(folder, "Thread.sleep(60_000);", "");
    String yaml =
        "{game: lunch, players: [Subject.java, idle], lineups: solo, params: {time: 2, hang-after: 0.2}, seeds: 1}";
    play(yaml, "-j 1").succeeded();
    assertThat(play(yaml, "-j 1").err()).contains("Playing 0 of 2");
    assertThat(play(yaml, "--retry-timeouts").err()).contains("Playing 1 of 2");

    assertThat(play(yaml.replace("0.2", "0.1"), "-j 1").err()).contains("Playing 2 of 2");
  }

  @Tag("slow")
  @Test
  void aRoundRobinGivesTwoPointsForAWinAndOneForADraw() throws IOException {
    write("still.ant", "Drop 0");
    play(
            "{game: ants, players: {f: forager, s: still.ant, t: still.ant}, params: {rounds: 6000}, seeds: 1}",
            "--thin")
        .succeeded();
    assertThat(standings().get("players"))
        .extracting(player -> player.get("points").asInt())
        .containsExactly(8, 2, 2);
  }

  @Test
  void whereLowerIsBetterNoScoreStillRanksLast() throws IOException {
    write("bare.json", "{\"placements\": []}");
    write(
        "few.json",
        "{\"placements\": [{\"variety\": 0, \"x\": 0, \"y\": 0}, {\"variety\": 1, \"x\": 5, \"y\": 0}]}");
    play(
            "{game: garden, players: [bare.json, few.json, random], params: {metric: fastest, goal: 4, nursery: '"
                + Path.of("../samples/garden/small.csv").toAbsolutePath()
                + "'}, seeds: 1..2}",
            "-j 1")
        .succeeded();
    assertThat(standings().get("players"))
        .extracting(player -> player.get("name").asString() + " " + player.get("mean"))
        .containsExactly("random 1.0", "few 2.0", "bare null");
  }

  @Tag("slow")
  @Test
  void queriesAndExportsAgreeWithTheReplays() throws IOException {
    play(
            "{game: lunch, players: {cautious: cautious, -x: random}, params: {time: 900, family: 2}, seeds: 1..4}",
            "-j 1")
        .succeeded();
    Path out = folder.resolve("out");

    JsonNode theft =
        Run.of("query %s %s --format json", out, "FROM events WHERE kind = 'monkey_theft' LIMIT 1")
            .json()
            .get(0);
    assertThat(Run.of("show %s --tick %s", theft.get("replay").asString(), theft.get("tick")).out())
        .contains("Monkeys took " + theft.get("item").asString());

    Run.of("export %s --format csv -o %s", out, folder.resolve("csv")).succeeded();
    assertThat(folder.resolve("csv/seats.csv"))
        .content()
        .hasLineCount(9)
        .contains("'-x")
        .doesNotContain(",-x");
    Run.of(
            "export %s --format parquet --every 100 -o %s",
            theft.get("replay").asString(), folder.resolve("e.parquet"))
        .succeeded();
    assertThat(
            Run.of(
                    "query %s %s --format csv",
                    out,
                    "SELECT count(*) n, -1 m FROM '"
                        + folder.resolve("e.parquet")
                        + "' WHERE kind = 'monkey'")
                .out())
        .isEqualTo("n,m\n300,-1\n");
    assertThat(Run.of("export %s --format csv", theft.get("replay").asString()).out())
        .contains(",50,")
        .doesNotContain("E+");
    Run.of("query %s %s", out, "SELECT nothing FROM seats").isRefused("nothing");
  }

  @Tag("slow")
  @Test
  void simworldRunsEveryEnvironmentWithEveryAgent() throws IOException {
    Run.need("guile");
    for (String name : List.of("ann", "bob")) {
      write(
          "Agents/team." + name + "/main.scm",
          "(define (initialize-agent) 0) (define (choose-action . all) \"TURN-LEFT\")");
      write("Environments/" + name + "s-field", "DEFINE SIMULATION-LENGTH: " + name.charAt(0) % 10);
    }
    write("Environments/old/notes", "");
    Files.copy(folder.resolve("Environments/bobs-field"), folder.resolve("Environments/copy"));
    assertThat(Run.of("agentworld simworld %s", folder).succeeded().out())
        .containsSubsequence("anns-field", "493", "bobs-field", "492");
    assertThat(folder.resolve("Results/bobs-field.txt"))
        .content()
        .contains("Turn 8", "TURN-LEFT", "energy 484");
    Run.of("verify %s", folder.resolve("Results")).succeeded();
    write("Results/bobs-field.txt", "What I learned");
    assertThat(Run.of("agentworld simworld %s", folder).err())
        .contains("bobs-field.txt: it exists", "--force")
        .doesNotContain("anns-field.txt");
    assertThat(folder.resolve("Results/bobs-field.txt")).hasContent("What I learned");
  }

  @ParameterizedTest
  @MethodSource("terrarium.cli.ArchitectureTest#games")
  void everyGameHasASampleTournament(String game) {
    assertThat(
            Run.of("tournament ../samples/tournaments/%s.yaml --shard 999/999 -o %s", game, folder)
                .succeeded()
                .out())
        .startsWith(game + ": 0 of ");
  }
}
