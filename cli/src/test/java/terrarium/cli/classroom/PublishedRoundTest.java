package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.classroom.Limits;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;

/** A round in which the instructor's player has a setting, and of which one match was lost. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class PublishedRoundTest {
  private static final String ANTS =
      ServedClass.ANTS
          + """
            two:
              seeds: 1
              params: {rounds: 40}
              players: {house: {player: forager, settings: {mood: hungry}}}
          """;

  private static final String ROUND = "/api/tournament/rounds/two/";

  private ServedClass room;
  private String storedName;
  private String versionBefore;

  @BeforeAll
  void publishARound(@TempDir Path folder) throws Exception {
    room = ServedClass.frozen(folder);
    Files.writeString(room.folder().classFile(), ANTS);
    Caller instructor = room.as("instructor");
    instructor.send("POST /api/rounds/two/freeze").succeeded();
    instructor.awaitRound(1);
    List<String> stored = matchesOfTheHouse(instructor);
    storedName = stored.get(0);
    Path lost = room.folder().root().resolve(stored.get(1));
    Files.delete(lost);
    Files.writeString(
        Path.of(lost.toString().replace(".replay.zst", ".failed.txt")), "a private cause");
    versionBefore = instructor.send("GET " + ROUND + "summary").header("ETag");
    instructor.send("POST /api/rounds/two/publish").succeeded();
  }

  private static List<String> matchesOfTheHouse(Caller caller) {
    return caller
        .get(ROUND + "rows-0")
        .valueStream()
        .filter(match -> match.path("seats").toString().contains("house"))
        .map(match -> match.path("replay").asString())
        .toList();
  }

  @AfterAll
  void close() throws IOException {
    room.close();
  }

  @Test
  void everyLinkThatTheInstructorIsGivenOpensAGroupsOwnCopy(@TempDir Path home) throws IOException {
    Caller instructor = room.as("instructor");
    Caller.Answer summary =
        instructor
            .with("If-None-Match", versionBefore)
            .send("GET " + ROUND + "summary")
            .succeeded();
    String version = "?version=" + summary.header("ETag").replace("\"", "");
    String name = matchesOfTheHouse(room.as("bob")).get(0);
    for (String list :
        List.of("/api/library", ROUND + "rows-0" + version, ROUND + "picture-matches" + version)) {
      assertThat(instructor.send("GET " + list).succeeded().text())
          .as(list)
          .contains(name)
          .doesNotContain(storedName);
    }
    assertThat(infoOf(instructor.replay(name), home)).contains("hungry");
    assertThat(infoOf(room.as("bob").replay(name), home))
        .contains("house")
        .doesNotContain("hungry");
    room.as("bob").send("GET /replays/" + storedName).isRefused(404, "no such replay");
  }

  private static String infoOf(byte[] replay, Path home) throws IOException {
    return Run.of("info %s", Files.write(home.resolve("a.replay.zst"), replay)).succeeded().out();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ann", "bob"})
  void theZipHoldsJustWhatTheCommandDownloads(String group, @TempDir Path home) throws IOException {
    room.run(group, "class download round two -o %s", home.resolve("two")).succeeded();
    byte[] archive =
        room.as(group).send("GET /api/rounds/two/results.zip").succeeded().response().body();
    List<String> names = new ArrayList<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        names.add(entry.getName());
        assertThat(home.resolve(entry.getName())).hasBinaryContent(zip.readAllBytes());
      }
    }
    assertThat(names).hasSize(1 + 6).hasSameElementsAs(FrozenFiles.namesIn(home));
  }

  @Test
  void aGroupGetsOnlySoManyZipsAnHour() {
    for (int i = 0; i < Limits.ROUND_ZIPS_AN_HOUR; i++) {
      room.as("cleo").send("HEAD /api/rounds/two/results.zip").succeeded();
    }
    room.as("cleo").send("GET /api/rounds/two/results.zip").isRefused(429, "30 zips of a round");
  }
}
