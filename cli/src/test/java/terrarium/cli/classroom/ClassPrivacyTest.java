package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terrarium.classroom.ClassFolder;
import terrarium.cli.Run;
import tools.jackson.databind.JsonNode;

/** Plants words in all that is private to Ann, and looks for them in all that Bob can fetch. */
@Tag("slow")
class ClassPrivacyTest {
  private static final String LUNCH =
      """
      game: lunch
      practice: {params: {time: 20, family: 2}}
      rounds:
        one: {seeds: 1, params: {time: 20, family: 2}, hide-params: true}
        two: {seeds: 1, params: {time: 20, family: 3}}
      """;

  /** It passes its check, which has round two's family, and then throws in smaller ones. */
  private static final String ANN =
      """
      import terrarium.games.lunch.*;
      public class AnnsClass implements LunchPlayer {
        static int calls; // anns-comment
        public LunchAction act(LunchView view) {
          System.out.println("anns-note " + System.getProperty("mood"));
          if (view.people().size() < 3 && ++calls == 5) throw new IllegalStateException("anns-fault");
          return LunchAction.moveTo(new Point(40, 40));
        }
      }
      """;

  /** It reports which of the class's files it can read. */
  private static final String BOB =
      """
      import json, os, sys
      start = sys.stdin.readline()
      print("bobs-note", start, [p for p in %s if os.path.exists(p)], file=sys.stderr)
      for line in sys.stdin:
          print(json.dumps({"id": json.loads(line)["id"], "action": {"type": "move", "to": {"x": 5, "y": 0}}}), flush=True)
      """;

  private static final int PLANTED = 1_234_567;

  /** As a replay holds that number: zigzag, then seven bits to a byte. */
  private static final String PLANTED_BYTES =
      new String(new byte[] {(byte) 0x8E, (byte) 0xDA, (byte) 0x96, 0x01}, ISO_8859_1);

  @TempDir Path folder;

  @Test
  void noGroupGetsAnothersSourceNotesSettingsOrFaults() throws Exception {
    try (ServedClass room = ServedClass.start(folder, LUNCH)) {
      ClassFolder files = room.folder();
      String paths =
          Stream.of(
                  files.database(),
                  files.handIns().resolve("ann"),
                  files.frozenRound("one"),
                  files.round("one"))
              .map(path -> "'" + path + "'")
              .collect(joining(", ", "[", "]"));
      room.as("bob").send("POST /api/handins?name=bob.py", BOB.formatted(paths)).succeeded();
      room.as("ann")
          .send("POST /api/handins?name=AnnsClass.java", ANN.replace("moveTo", "annsTypo"))
          .succeeded();
      playAWeek(room, "AnnsClass.java&set=mood=anns-setting", ANN);

      Map<String, String> bobs =
          expectPrivate(
              room,
              "AnnsClass",
              "anns-comment",
              "anns-note",
              "anns-fault",
              "anns-setting",
              "annsTypo");
      assertThat(Crawl.holding("bobs-note", bobs))
          .anyMatch(path -> path.contains("/practice/"))
          .anyMatch(path -> path.contains("/rounds/"));
      assertThat(Crawl.holding(folder.getFileName().toString(), bobs))
          .as("the server's paths, also as the player in the sandbox saw them")
          .containsExactly("/api/handins/bob/1/files");
    }
  }

  @Test
  void noGroupGetsAnothersBrain() throws Exception {
    try (ServedClass room =
        ServedClass.start(folder, ServedClass.ANTS.replace("40}", "40, trace: true}"))) {
      room.as("bob").send("POST /api/handins?name=bob.ant", ServedClass.BRAIN).succeeded();
      playAWeek(
          room,
          "anns-file.ant",
          "Flip " + PLANTED + " 1 1 ; anns-comment\nMove 2 2\nTurn Left 0\n");

      Map<String, String> bobs =
          expectPrivate(room, PLANTED_BYTES, "Flip " + PLANTED, "anns-comment", "anns-file");
      assertThat(Crawl.holding("cannot be re-run", bobs))
          .anyMatch(path -> path.startsWith("/api/verify?replay=practice/"))
          .anyMatch(path -> path.startsWith("/api/verify?replay=shared/"))
          .anyMatch(path -> path.startsWith("/api/verify?replay=rounds/"));
    }
  }

  /**
   * Ann shares a thin replay from home and one of her practice matches, and a round is published.
   */
  private void playAWeek(ServedClass room, String name, String player) throws Exception {
    Caller ann = room.as("ann");
    Caller instructor = room.as("instructor");
    JsonNode handIn = ann.handIn(name, player);
    assertThat(handIn.path("state").asString()).as(handIn.toString()).isEqualTo("accepted");
    instructor.runRound();
    room.as("bob").send("POST /api/practice", "{\"players\": [\"ann\"]}").succeeded();
    byte[] practised =
        ann.replay(ann.practise("{\"players\": [\"bob\"]}").path("replay").asString());
    ann.share("title=Practice", practised);
    assertThat(ann.share("title=Home", playedAtHome(room, name, player)).path("verdict").asString())
        .isEqualTo("verified");
    ann.share("to=cleo&keep=true", practised);

    String seed = instructor.get("/api/tournament/rounds/one/rows-0").findValue("seed").asString();
    assertThat(seed).hasSize(18);
    assertThat(Crawl.holding(seed, Crawl.as("bob", room))).isEmpty();
    instructor.send("POST /api/rounds/one/publish").succeeded();
    assertThat(Crawl.holding(seed, Crawl.as("bob", room))).contains("/api/library");
  }

  private byte[] playedAtHome(ServedClass room, String name, String player) throws IOException {
    Path home = Files.createDirectory(folder.resolve("home"));
    Path file = Files.writeString(home.resolve(name.split("&", -1)[0]), player);
    Path replay = home.resolve("thin.replay.zst");
    String game = room.as("ann").get("/api/class").path("game").asString();
    Run.of(
            "run "
                + game
                + (game.equals("ants") ? " --rounds 40" : " -T 20")
                + " --thin -p ann=%s -o %s",
            file,
            replay)
        .succeeded();
    byte[] bytes = Files.readAllBytes(replay);
    PathUtils.deleteDirectory(home);
    return bytes;
  }

  /** Ann finds each secret herself, which shows that the search works. Returns what Bob fetched. */
  private static Map<String, String> expectPrivate(ServedClass room, String... secrets)
      throws IOException {
    Map<String, String> anns = Crawl.as("ann", room);
    Map<String, String> bobs = Crawl.as("bob", room);
    for (String secret : secrets) {
      assertThat(Crawl.holding(secret, anns)).as("Ann's own " + secret).isNotEmpty();
      assertThat(Crawl.holding(secret, bobs)).as(secret).isEmpty();
    }
    assertThat(room.logged()).isEmpty();
    return bobs;
  }
}
