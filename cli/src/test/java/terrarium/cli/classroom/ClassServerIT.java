package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import terrarium.classroom.Limits;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;
import tools.jackson.databind.JsonNode;

@Tag("slow")
@Timeout(1800)
class ClassServerIT {
  private static final int KILLS = Integer.getInteger("terrarium.kills", 4);

  @TempDir Path home;

  @Test
  void aKilledServerLosesNoHandInAndItsRoundEndsTheSame() throws Exception {
    Path folder = home.resolve("class");
    Path log = home.resolve("log");
    Map<String, String> keys =
        ServedClass.init(
            folder,
            "game: ants\nrounds: {one: {seeds: 1..%d, params: {rounds: 20000}, players: [forager, champion]}}"
                .formatted(KILLS));
    try (ClassProcess server = new ClassProcess(folder, log, "")) {
      server.with(keys.get("ann")).handIn("a.ant", ServedClass.BRAIN);
      Caller instructor = server.with(keys.get("instructor"));
      instructor.send("POST /api/rounds/one/freeze").succeeded();
      instructor.awaitPast("/api/class", "/rounds/0", "freezing");
    }
    List<String> lateKeys =
        IntStream.range(0, KILLS)
            .mapToObj(kill -> Run.of("class key %s late" + kill, folder).succeeded().out().strip())
            .toList();
    Path undisturbed = FrozenFiles.copy(folder, home.resolve("copy"));

    Map<String, String> acknowledged = new ConcurrentHashMap<>();
    Random random = new Random(1);
    for (int kill = 0; kill < KILLS; kill++) {
      String key = lateKeys.get(kill);
      CompletableFuture<Void> sending;
      try (ClassProcess server = new ClassProcess(folder, log, "")) {
        Thread.sleep(random.nextInt(kill % 2 == 0 ? 2000 : 9000));
        sending = CompletableFuture.runAsync(() -> handIn(server.with(key), acknowledged));
        Thread.sleep(random.nextInt(800));
      }
      boolean wasSending = sending.handle((done, broken) -> broken != null).join();
      System.out.printf(
          "Kill %d%s: %d hand-ins acknowledged, %d files in the round%n",
          kill,
          wasSending ? ", during an upload" : "",
          acknowledged.size(),
          Files.exists(folder.resolve("rounds"))
              ? FrozenFiles.namesIn(folder.resolve("rounds")).size()
              : 0);
    }

    String standings;
    try (ClassProcess server = new ClassProcess(folder, log, "")) {
      Caller instructor = server.with(keys.get("instructor"));
      assertThat(acknowledged).isNotEmpty();
      for (Map.Entry<String, String> handIn : acknowledged.entrySet()) {
        assertThat(instructor.awaitPast(handIn.getKey(), "", "checking").path("state").asString())
            .isEqualTo("accepted");
        try (ZipInputStream zip =
            new ZipInputStream(
                new ByteArrayInputStream(
                    instructor.send("GET " + handIn.getKey() + "/files").response().body()))) {
          zip.getNextEntry();
          assertThat(zip).hasContent(handIn.getValue());
        }
      }
      standings = standingsOf(instructor);
    }
    try (ClassProcess server = new ClassProcess(undisturbed, log, "")) {
      assertThat(standings).isEqualTo(standingsOf(server.with(keys.get("instructor"))));
    }
    assertThat(Files.readString(log))
        .doesNotContain("warning", "Exception")
        .doesNotContain(keys.values());
  }

  /** Hands in until the queue is full, or the server is gone. */
  private static void handIn(Caller group, Map<String, String> acknowledged) {
    for (int attempt = 0; attempt < Limits.CHECKS_WAITING; attempt++) {
      String brain = ServedClass.BRAIN + "; " + UUID.randomUUID() + "\n";
      Caller.Answer answer = group.send("POST /api/handins?name=a.ant", brain);
      if (answer.status() == 202) {
        acknowledged.put(
            "/api/handins/"
                + answer.json().path("group").asString()
                + "/"
                + answer.json().path("version"),
            brain);
      }
    }
  }

  private static String standingsOf(Caller instructor) throws InterruptedException {
    JsonNode round = instructor.awaitRound(0);
    assertThat(round.path("played").asInt()).as(round.toString()).isEqualTo(6 * KILLS);
    return instructor.send("GET /api/rounds/one/standings.csv").succeeded().text();
  }

  @Test
  void anOutsideGameHasAClassAndOnlyOneServerAtATime() throws Exception {
    Path coins = FrozenFiles.RELEASE_1.resolve("coins.jar").toAbsolutePath();
    Path folder = home.resolve("class");
    Map<String, String> keys =
        ServedClass.init(
            folder,
            "game: coins\nrounds: {one: {seeds: 1, players: [random]}}",
            "--game-path",
            coins);
    try (ClassProcess server =
        new ClassProcess(folder, home.resolve("log"), " --game-path %s", coins)) {
      Caller ann = server.with(keys.get("ann"));
      JsonNode handIn =
          ann.handIn(
              "Still.java",
              "public class Still implements coins.Runner { public Step act(View v) { return new Step(0, 0); } }");
      assertThat(handIn.path("state").asString()).as(handIn.toString()).isEqualTo("accepted");
      Caller instructor = server.with(keys.get("instructor"));
      instructor.runRound();
      instructor.send("POST /api/rounds/one/publish").succeeded();
      String replay = ann.get("/api/library").findValue("replay").asString();
      assertThat(ann.get("/api/verify?replay=" + replay).path("proven").asBoolean()).isTrue();
      assertThat(
              Run.ofProgram(
                      folder, Run.jar(List.of(), "class serve . --port 0 --game-path %s", coins))
                  .err())
          .contains("another server has this class open");
    }
  }
}
