package terrarium.cli.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terrarium.classroom.Limits;
import terrarium.cli.FrozenFiles;
import terrarium.host.isolation.Isolation;
import tools.jackson.databind.JsonNode;

class ClassLimitsTest {
  private static final String HAND_IN = "POST /api/handins?name=a.ant";

  @TempDir Path folder;
  private ServedClass room;
  private Caller ann;

  @BeforeEach
  void serve() throws IOException {
    room =
        new ServedClass(
            folder, ServedClass.init(folder, ServedClass.ANTS + "disk: 1\n"), Isolation.PROCESS);
    ann = room.as("ann");
  }

  @AfterEach
  void close() throws IOException {
    room.close();
    assertThat(room.logged()).isEmpty();
  }

  private void expectNothingKept() throws IOException {
    assertThat(ann.get("/api/handins")).isEmpty();
    assertThat(FrozenFiles.namesIn(folder)).containsExactly("class.db", "class.lock", "class.yaml");
  }

  @Test
  void anUploadPastItsLimitIsRefusedWhetherOrNotItsLengthIsGiven() throws IOException {
    byte[] large = new byte[(int) Limits.HAND_IN_BYTES + 1];
    ann.send(HAND_IN, large).isRefused(413, "32 MiB");
    ann.send(
            HAND_IN,
            HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large)))
        .isRefused(413, "32 MiB");
    expectNothingKept();
  }

  @Test
  void aGroupCannotPassItsDisk() throws IOException {
    byte[] noise = new byte[(int) Limits.MIB + 1];
    new Random(1).nextBytes(noise);
    ann.send(HAND_IN, noise).isRefused(413, "1 MiB of disk");
    ann.send("POST /api/shares", noise).isRefused(413, "1 MiB of disk");
    expectNothingKept();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          POST /api/handins?name=a.ant              |                       | is empty
          POST /api/handins                         | x                     | Give the file's name
          POST /api/handins?name=a.zip&entry=../b   | x                     | inside the archive
          POST /api/handins?name=a.ant&set=hide     | x                     | KEY=VALUE
          POST /api/practice                        | [                     | must be JSON
          POST /api/practice                        | {"player": "bob"}     | must be JSON
          POST /api/practice                        | {}                    | no accepted hand-in
          POST /api/practice                        | {"players": ["/bin"]} | There is no player
          POST /api/practice                        | {"players": ["bob@1"]} | only of your own
          POST /api/practice                        | {"setting": 1}        | no such setting
          POST /api/shares?to=zed                   | x                     | no group 'zed'
          """)
  void aBadRequestGetsItsCause(String request, String body, String cause) throws IOException {
    ann.send(request, Objects.toString(body, "")).isRefused(422, cause);
    expectNothingKept();
  }

  @Test
  void oneGroupsRateDoesNotSlowAnother() {
    for (int upload = 0; upload < Limits.UPLOADS_AN_HOUR; upload++) {
      ann.send(HAND_IN).isRefused(422, "empty");
    }
    Caller.Answer refused = ann.send(HAND_IN);
    refused.isRefused(429, "60 uploads an hour");
    assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 3601);
    ann.send("GET /api/class").succeeded();
    room.as("bob").send(HAND_IN).isRefused(422, "empty");
  }

  @Test
  @Tag("slow")
  void aGroupThatFillsTheQueueKeepsNobodyElseWaiting() throws Exception {
    Caller bob = room.as("bob");
    JsonNode bobs = bob.send(HAND_IN, ServedClass.BRAIN).json();
    ann.handIn("a.ant", ServedClass.BRAIN);
    bob.checked(bobs);
    List<Caller.Answer> asked =
        Stream.generate(() -> ann.send("POST /api/practice"))
            .limit(2 * Limits.PRACTICE_WAITING)
            .toList();
    asked.get(Limits.PRACTICE_WAITING - 1).succeeded();
    assertThat(asked)
        .anyMatch(answer -> answer.status() == 429 && answer.text().contains("10 waiting"));
    assertThat(bob.send("POST /api/practice").json().path("ahead").asInt(0)).isZero();
  }

  @Test
  void theManualStatesEachLimit() throws IOException {
    assertThat(Files.readString(Path.of("../docs/class.md")))
        .contains(
            Limits.GROUPS + " groups",
            Limits.HAND_IN_BYTES / Limits.MIB + " MiB",
            Limits.REPLAY_BYTES / Limits.MIB + " MiB",
            Limits.USUAL_DISK_MIB + " MiB",
            Limits.CHECKS_WAITING + " uploads",
            Limits.PRACTICE_WAITING + " practice matches",
            "latest " + Limits.PRACTICE_KEPT,
            Limits.UPLOADS_AN_HOUR + " uploads",
            Limits.WRITES_AN_HOUR + " other changes",
            Limits.RERUNS_A_MINUTE + " calls",
            Limits.REQUESTS_A_MINUTE + " requests",
            Limits.REQUESTS_AT_ONCE + " at once",
            Limits.CHECK_TIME.toMinutes() + " minutes",
            Limits.PRACTICE_TIME.toMinutes() + " minutes");
  }
}
