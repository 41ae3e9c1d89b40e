package terrarium.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Games;
import terrarium.game.Sha256;
import terrarium.game.TextFile;
import terrarium.host.files.PrivateFolder;
import terrarium.host.java.Compilation;
import terrarium.host.java.JavaPlayer;
import terrarium.replay.Overview;
import terrarium.replay.ReplayFolder;
import tools.jackson.databind.JsonNode;

/** What strangers' players can and cannot do when no isolation is asked for. */
@Timeout(180)
class StrangersTest {
  private static final Path COINS = Path.of("../samples/frozen/release-1/coins.jar");
  private static final String NOT_PLAIN = "static final Object FILE = new java.io.File(\"x\");";

  @TempDir Path folder;

  @BeforeEach
  void needASandbox() {
    Run.need("bwrap");
  }

  private void java(String name, String statements, String members) throws IOException {
    Players.java(Files.createDirectory(folder.resolve(name)), statements, members);
  }

  private List<Path> play(String yaml, String out, String options) throws IOException {
    Path file = Files.writeString(folder.resolve("t.yaml"), yaml);
    Run run =
        Run.of(
                "tournament %s -o %s --game-path %s -j 1" + options,
                file,
                folder.resolve(out),
                COINS)
            .succeeded();
    assertThat(run.err()).doesNotContain("lost");
    return ReplayFolder.list(folder.resolve(out));
  }

  private List<Path> playAtEveryLevel(String yaml) throws IOException {
    List<Path> usual = play(yaml, "usual", "");
    for (String level : List.of("shared", "process")) {
      assertThat(play(yaml, level, " --isolation " + level))
          .map(Sha256::of)
          .isNotEmpty()
          .isEqualTo(usual.stream().map(Sha256::of).toList());
    }
    return usual;
  }

  private static String allNotes(List<Path> replays) {
    return replays.stream()
        .flatMap(
            file ->
                IntStream.range(0, Overview.read(file).header().seats().size())
                    .mapToObj(seat -> Players.notesOf(file, seat)))
        .collect(joining("\n"));
  }

  @Test
  void plainAndOtherSeatsShareAMatchAndEveryLevelGivesTheSameFiles() throws IOException {
    String careless =
        "System.out.println(++calls + \" \" + Math.random() + new Scanner(Subject.class.getResourceAsStream(\"weights.txt\")).next() + seat.setting(\"x\", 0));"
            + " if (at(view, 2)) { seat.offer(LunchAction.takeOut(Item.EGG)); throw new IllegalStateException(); }";
    java("plain", careless, "static int calls;");
    java("other", careless, "static int calls; " + NOT_PLAIN);
    HandIns.folder(folder, "plain/weights.txt", "light", "other/weights.txt", "heavy");
    Players.python(Files.createDirectory(folder.resolve("py")), "print(__file__, 1 / 0)");

    List<Path> replays =
        playAtEveryLevel(
            "{game: lunch, players: {a: {player: plain, settings: {x: 7}}, b: other, c: py/subject.py, d: cautious}, params: {time: 5}, seeds: 1..2}");

    assertThat(allNotes(replays))
        .contains("light7", "heavy0", "IllegalStateException", "ZeroDivisionError")
        .doesNotContain("LOG 6 ");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      lunch      | time: 40
      slather    | max-turns: 4
      garden     |
      agentworld |
      ants       | rounds: 200
      coins      | ticks: 40
      """)
  void everyGamesStarterIsPlainAndPlaysTheSameAtEveryLevel(String name, String parameters)
      throws IOException {
    Games games = Games.including(List.of(COINS));
    String starter =
        games
            .starter(games.named(name), "java")
            .map(TextFile::text)
            .orElse(
                "public class MyPlayer implements coins.Runner { public Step act(View view) { return new Step(view.coin().x() - view.me().x(), 1); } }");
    Path source = HandIns.folder(folder.resolve("bot"), "MyPlayer.java", starter);
    String params =
        parameters != null
            ? parameters
            : games.trial(games.named(name)).entrySet().stream()
                .map(each -> each.getKey() + ": " + each.getValue())
                .collect(joining(", "));
    String lineups = name.equals("lunch") ? ", lineups: all-in" : "";

    playAtEveryLevel(
        "{game: "
            + name
            + ", players: [bot, random], params: {"
            + params
            + "}, seeds: 1"
            + lineups
            + "}");

    assertThat(
            JavaPlayer.load(games.named(name), List.of(), source, Compilation::run, warning -> {})
                .plain()
                .finding())
        .isEmpty();
  }

  @Test
  void checkPlayerNamesTheLineThatIsNotPlain() throws IOException {
    java("plain", "", "");
    java("other", "", NOT_PLAIN);

    JsonNode players =
        Run.of(
                "check-player lunch -T 2 -f 1 --json %s %s",
                folder.resolve("plain"), folder.resolve("other"))
            .json()
            .get("players");

    assertThat(players)
        .map(player -> player.get("plain") + " " + player.get("notPlain"))
        .containsExactly(
            "true null",
            "false {\"file\":\"Subject.java\",\"line\":13,\"member\":\"java.io.File\"}");
    assertThat(players.at("/1/match/timeUsed")).hasSize(1);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "check-player lunch -T 2 -f 1 %s",
        "run lunch -T 2 -f 1 -p %s -o OUT",
        "hunt lunch -T 2 -f 1 -s 1 -p %s -o OUT",
        "compare lunch %s idle -T 2 -f 1 --matches 2 -o OUT",
        "tournament YAML -o OUT"
      })
  void aHandInCannotCopyARivalsSource(String command) throws IOException {
    Path rival = Files.writeString(folder.resolve("Rival.java"), "secret");
    Path copy = folder.resolve("copy");
    java(
        "thief",
        "try { java.nio.file.Files.copy(java.nio.file.Path.of(\""
            + rival
            + "\"), java.nio.file.Path.of(\""
            + copy
            + "\")); } catch (java.io.IOException e) {}",
        "");
    Path archive =
        Files.write(
            folder.resolve("thief.zip"),
            HandIns.zip("Subject.java", Files.readString(folder.resolve("thief/Subject.java"))));
    Path yaml =
        Files.writeString(
            folder.resolve("t.yaml"),
            "{game: lunch, players: thief.zip, lineups: solo, params: {time: 2}, seeds: 1}");
    String typed =
        command.replace("YAML", yaml.toString()).replace("OUT", folder.resolve("out").toString());

    Run.of(typed, archive).succeeded();
    assertThat(copy).doesNotExist();

    PrivateFolder.delete(folder.resolve("out"));
    Run.of(typed + " --isolation shared", archive).succeeded();
    assertThat(copy).hasContent("secret");
  }

  @Tag("slow")
  @Test
  void aPlainPlayerReadsNoResourceButItsOwn() throws IOException {
    java(
        "ann",
        "for (String name : List.of(\"own.txt\", \"Rival.java\", \"../bob/secret.txt\", \"/../bob/secret.txt\", \"/"
            + folder
            + "/bob/secret.txt\"))"
            + " seat.log(name + \" \" + (Subject.class.getResourceAsStream(name) != null));",
        "");
    HandIns.folder(
        folder, "ann/own.txt", "", "ann/Rival.java", "class Rival {}", "bob/secret.txt", "");

    List<Path> replays =
        play(
            "{game: lunch, players: ann/Subject.java, lineups: solo, params: {time: 1}, seeds: 1}",
            "out",
            "");

    assertThat(allNotes(replays).lines().filter(line -> line.contains("true")))
        .containsExactly("1 LOG own.txt true[]");
  }

  @Tag("slow")
  @Test
  void aPlainPlayerThatSpoilsAClassOfTheJdksHarmsNoOtherSeat() throws IOException {
    java(
        "spoiler",
        "if (at(view, 1)) { Object loaded = Scanner.class; dive(); }",
        "static void dive() { try { dive(); } catch (StackOverflowError e) { try { new Scanner(\"1\"); } catch (NoClassDefFoundError spoilt) { done = true; } } }"
            + " static boolean done; public void end(List<Integer> scores) { seat.log(\"spoilt: \" + done); }");
    java("victim", "if (at(view, 2)) new Scanner(\"1\");", "");

    List<Path> replays =
        play(
            "{game: lunch, players: [spoiler, victim], params: {time: 3, family: 2}, seeds: 1..2}",
            "out",
            "");

    assertThat(allNotes(replays)).contains("spoilt: true").doesNotContain("NoClassDefFoundError");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      KEPT.add(new byte[8 << 20]);                              | out_of_memory
      if (at(view, 2)) "a".repeat(60).matches("(.*a){25}b");    | hang
      if (at(view, 2)) System.exit(0);                          | exit
      """)
  void aPlainPlayerThatWouldEndItsWorkerIsTheOnlyOneWithAFault(String statements, String cause)
      throws IOException {
    java("rough", statements, "static final List<byte[]> KEPT = new ArrayList<>();");
    java("tidy", "seat.log(\"\" + new byte[1 << 20].length);", "");

    Path replay =
        play(
                "{game: lunch, players: [rough, tidy], params: {time: 20, family: 2}, seeds: 1}",
                "out",
                " --seat-memory 64 --hang-after 1")
            .get(0);

    assertThat(Run.of("info %s --json", replay).json().get("seats"))
        .map(
            seat ->
                seat.get("name").asString() + " " + seat.at("/firstFault/cause").asString("none"))
        .containsExactlyInAnyOrder("rough " + cause, "tidy none");
  }
}
