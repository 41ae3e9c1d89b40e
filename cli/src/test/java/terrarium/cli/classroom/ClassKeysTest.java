package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;
import terrarium.host.isolation.Isolation;

class ClassKeysTest {
  private static final String REMARK = "POST /api/shares/1/remarks";

  @TempDir Path folder;
  private ServedClass room;

  @BeforeEach
  void serve() throws IOException {
    room = new ServedClass(folder, ServedClass.init(folder, ServedClass.ANTS), Isolation.PROCESS);
  }

  @AfterEach
  void close() throws IOException {
    room.close();
  }

  private Caller browserOf(String group) {
    String cookie = room.as(group).send("POST /api/session").succeeded().header("Set-Cookie");
    return room.nobody().with("Cookie", cookie.split(";", -1)[0]);
  }

  @Test
  void keysAreLongAndNeitherTheyNorLogInsAreStored() throws IOException {
    String token = browserOf("ann").headers().get("Cookie").split("=", -1)[1];
    assertThat(room.keys().values())
        .doesNotHaveDuplicates()
        .allMatch(key -> key.matches("[0-9a-f]{40}"));
    for (String file : FrozenFiles.namesIn(folder)) {
      assertThat(Files.readString(folder.resolve(file), ISO_8859_1))
          .doesNotContain(room.keys().values())
          .doesNotContain(token);
    }
  }

  @Test
  void aKeyMayBePastedInCapitalsOrWithSpaces() {
    String key = room.keys().get("ann").toUpperCase(Locale.ROOT);
    assertThat(
            room.nobody()
                .with("Authorization", "bearer   " + key)
                .get("/api/class")
                .path("you")
                .asString())
        .isEqualTo("ann");
  }

  @Test
  void theCookieIsForThisSiteAloneAndSecureBehindTls() {
    assertThat(room.as("ann").send("POST /api/session").header("Set-Cookie"))
        .contains("HttpOnly", "SameSite=Strict")
        .doesNotContain("Secure", room.keys().get("ann"));
    assertThat(
            room.as("ann")
                .with("X-Forwarded-Proto", "https")
                .send("POST /api/session")
                .header("Set-Cookie"))
        .endsWith("; Secure");
  }

  @Test
  void aWriteThatReliesOnTheCookieNeedsAHeaderThatNoOtherSiteMaySend() {
    Caller browser = browserOf("ann");
    assertThat(browser.get("/api/class").path("you").asString()).isEqualTo("ann");
    browser.send(REMARK).isRefused(403, "the class's own pages");
    browser.with("Terrarium-Page", "true").send(REMARK).isRefused(404, "no such shared replay");
    Caller.Answer preflight =
        browser
            .with("Origin", "http://127.0.0.1:1")
            .with("Access-Control-Request-Headers", "terrarium-page")
            .send("OPTIONS /api/shares/1/remarks");
    assertThat(preflight.header("Access-Control-Allow-Origin")).isEmpty();
  }

  @Test
  void loggingOutEndsTheSessionOnTheServer() {
    Caller browser = browserOf("ann").with("Terrarium-Page", "true");
    browser.send("DELETE /api/session").succeeded();
    browser.send("GET /api/class").isRefused(401, "Log in");
  }

  @Test
  void aReplacedKeyStopsWorkingAtOnceAndLogsItsBrowsersOut() {
    Caller browser = browserOf("ann");
    String key = Run.of("class key %s ANN", folder).succeeded().out().strip();
    room.as("ann").send("GET /api/class").isRefused(401, "not a key");
    browser.send("GET /api/class").isRefused(401, "Log in");
    room.keys().put("ann", key);
    assertThat(room.as("ann").get("/api/class").path("you").asString()).isEqualTo("ann");
  }

  @Test
  void aGroupCanJoinWhileTheClassIsServed() {
    room.keys().put("dan", Run.of("class key %s dan --json", folder).json().path("key").asString());
    assertThat(room.as("dan").get("/api/class").path("groups").findValuesAsString("name"))
        .containsExactly("ann", "bob", "cleo", "dan");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a,A | two groups",
        "../a | cannot name a group",
        "Instructor | the instructor",
        "random | built-in"
      })
  void aNameThatCouldBeMistakenIsRefusedAndNothingIsMade(String groups, String cause) {
    Run.of("class init %s --game ants --groups %s", folder.resolve("new"), groups).isRefused(cause);
    assertThat(folder.resolve("new")).doesNotExist();
  }

  @Test
  void aClassIsNeverMadeOverAnother() {
    Run.of("class init %s --game ants", folder).isRefused("holds a class already");
    room.as("ann").send("GET /api/class").succeeded();
  }

  @ParameterizedTest
  @ValueSource(strings = {"shared", "process", "shared --trust-players"})
  void theServerWillNotStartWithoutTheSandboxUnlessItIsToldToTrust(String level) {
    Run.of("class serve %s --isolation " + level, folder).isRefused("--trust-players");
  }
}
