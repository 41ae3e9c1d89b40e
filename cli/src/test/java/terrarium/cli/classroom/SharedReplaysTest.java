package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import terrarium.cli.Run;
import terrarium.replay.Header;
import terrarium.replay.Overview;
import terrarium.replay.Remark;
import tools.jackson.databind.JsonNode;

/**
 * What a shared replay tells its readers. The class has a practice match and a share, both Ann's.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class SharedReplaysTest {
  private ServedClass room;
  private Caller ann;
  @TempDir Path home;

  @BeforeAll
  void serve(@TempDir Path folder) throws IOException {
    room = ServedClass.frozen(folder);
    ann = room.as("ann");
  }

  @AfterAll
  void close() throws IOException {
    room.close();
  }

  private Header headerOf(byte[] replay) throws IOException {
    return Overview.read(Files.write(home.resolve("read.replay.zst"), replay)).header();
  }

  /** Returns the names of the seats that Bob sees. */
  private List<String> shareWithoutSecrets(Path replay) throws Exception {
    JsonNode share = ann.share("title=Ours", Files.readAllBytes(replay));
    byte[] copy = room.as("bob").replay(share.path("replay").asString());
    assertThat(
            share
                + new String(
                    new ZstdInputStream(new ByteArrayInputStream(copy)).readAllBytes(), ISO_8859_1))
        .doesNotContain("secret_");
    return headerOf(copy).seats().stream().map(Header.SeatLabel::name).toList();
  }

  @Test
  void aSharedReplayNamesNoFile() throws Exception {
    Path brain = Files.writeString(home.resolve("secret_plan.ant"), ServedClass.BRAIN);
    Path other = Files.writeString(home.resolve("secret_other.ant"), ServedClass.BRAIN);
    Path played = home.resolve("secret_match.replay.zst");
    Run.of("run ants --rounds 40 -p %s -p ann=%s -o %s", brain, other, played).succeeded();
    assertThat(shareWithoutSecrets(played)).containsExactly("player-1", "ann");

    Path hidden = home.resolve("hidden.replay.zst");
    Run.of("share %s -o %s", played, hidden).succeeded();
    assertThat(shareWithoutSecrets(hidden)).containsExactly("player-1", "ann");

    Path fork = home.resolve("fork.replay.zst");
    Run.of("fork %s --at 5 --seat 0=forager -o %s", played, fork).succeeded();
    assertThat(shareWithoutSecrets(fork)).containsExactly("forager", "ann");
  }

  private static JsonNode post(Caller writer, String replay, String text) {
    return writer
        .send("POST " + replay + "/remarks", "{\"tick\": 3, \"text\": \"" + text + "\"}")
        .json();
  }

  @Test
  void remarksOnAPracticeMatchComeWithItsDownloadAndItsShare() throws Exception {
    post(ann, "/api/practice/1", "Too slow");
    post(room.as("instructor"), "/api/practice/1", "Agreed");
    byte[] downloaded = ann.replay("practice/1.replay.zst");
    assertThat(headerOf(downloaded).remarks())
        .containsExactly(
            new Remark(3, "Too slow", "ann", ""), new Remark(3, "Agreed", "instructor", ""));
    JsonNode share = ann.share("title=Ours", downloaded);
    Run.of("verify %s --partial", Files.write(home.resolve("a.replay.zst"), downloaded))
        .succeeded();
    assertThat(share.findValuesAsString("by")).containsExactly("ann", "ann, quoting instructor");
    assertThat(share.findValuesAsString("removable")).containsExactly("true", "true");
    assertThat(ann.get("/api/practice/1").findValuesAsString("removable"))
        .containsExactly("true", "false");
  }

  @Test
  void onlyItsWriterOrTheInstructorTakesARemarkBack() throws Exception {
    Caller bob = room.as("bob");
    String share = "/api/shares/1";
    post(bob, share, "Oops");
    post(bob, share, "Rude");
    List<String> ids = post(bob, share, "Fine").path("remarks").findValuesAsString("id");
    String remove = "DELETE " + share + "/remarks/";
    ann.send(remove + ids.get(1)).isRefused(403, "Only its writer");
    bob.send(remove + ids.get(1)).succeeded();
    bob.send(remove + ids.get(1)).isRefused(404, "no such remark");
    room.as("instructor").send(remove + ids.get(2)).succeeded();
    assertThat(headerOf(ann.replay("shared/1.replay.zst")).remarks())
        .extracting(Remark::text)
        .containsExactly("Why left?", "Fine");
  }
}
