package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.CookieManager;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import terrarium.classroom.Limits;
import terrarium.cli.Run;

/** A class behind the proxy that the manual sets up, used as a browser does: by cookie alone. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
@Timeout(180)
class TlsProxyTest {
  /** Its practice match goes on for longer than the test. */
  private static final String ANTS = ServedClass.ANTS.replaceFirst("rounds: 40", "rounds: 1000000");

  private ServedClass room;
  private ManualsProxy proxy;
  private HttpClient browser;
  private Caller.Answer login;

  @BeforeAll
  void logIn(@TempDir Path folder) throws Exception {
    Run.need("caddy");
    room = ServedClass.frozen(folder.resolve("class"));
    Files.writeString(room.folder().classFile(), ANTS);
    proxy = new ManualsProxy(folder, room.nobody().home().getPort());
    browser =
        HttpClient.newBuilder()
            .sslContext(proxy.trust())
            .cookieHandler(new CookieManager())
            .build();
    login =
        send(request("/api/session")
                .header("Authorization", "Bearer " + room.keys().get("ann"))
                .POST(HttpRequest.BodyPublishers.noBody()))
            .succeeded();
  }

  @AfterAll
  void close() throws Exception {
    if (proxy != null) {
      proxy.stop();
    }
    if (room != null) {
      room.close();
    }
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(proxy.url().resolve(path)).header("Terrarium-Page", "true");
  }

  private Caller.Answer send(HttpRequest.Builder request) {
    // A proxy that refuses a body can leave the client waiting, and join() ignores @Timeout.
    return new Caller.Answer(
        browser
            .sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
            .orTimeout(60, TimeUnit.SECONDS)
            .join());
  }

  private Caller.Answer post(String path, byte[] body) {
    return send(request(path).POST(HttpRequest.BodyPublishers.ofByteArray(body)));
  }

  @Test
  void theCookieIsSecureAndKeepsAGroupLoggedIn() {
    assertThat(login.header("Set-Cookie")).contains("; Secure", "; HttpOnly");
    assertThat(send(request("/api/class")).json().path("you").asString()).isEqualTo("ann");
  }

  @Test
  void theLargestReplayGetsThroughAndALargerHandInIsRefusedInTheServersWords() {
    post("/api/shares?title=Large", new byte[(int) Limits.REPLAY_BYTES]).succeeded();
    post("/api/handins?name=a.zip", new byte[(int) Limits.HAND_IN_BYTES + 1])
        .isRefused(413, "limit of 32 MiB");
  }

  @Test
  void aLargeHandInComesBackWhole() throws IOException {
    byte[] weights = new byte[(int) (Limits.HAND_IN_BYTES - Limits.MIB)];
    new Random(1).nextBytes(weights);
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(archive)) {
      zip.setLevel(0);
      zip.putNextEntry(new ZipEntry("weights.bin"));
      zip.write(weights);
    }
    String version =
        post("/api/handins?name=a.zip", archive.toByteArray()).json().path("version").toString();
    byte[] back =
        send(request("/api/handins/ann/" + version + "/files")).succeeded().response().body();
    assertThat(Arrays.mismatch(back, archive.toByteArray())).isEqualTo(-1);
  }

  @Test
  void aLiveMatchIsFollowedAsItGrows() throws InterruptedException {
    String id = post("/api/practice", "{}".getBytes(UTF_8)).json().path("id").toString();
    int read = 0;
    for (int parts = 0; parts < 3; Thread.sleep(100)) {
      Caller.Answer more =
          send(
              request("/replays/practice/" + id + ".replay.zst")
                  .header("Range", "bytes=" + read + "-"));
      // Not yet begun, or not yet longer.
      if (more.status() != 404 && more.status() != 416) {
        assertThat(more.header("Terrarium-Live")).isEqualTo("true");
        assertThat(more.header("Content-Range")).startsWith("bytes " + read + "-");
        read += more.response().body().length;
        parts++;
      }
    }
    send(request("/api/practice/" + id).DELETE()).succeeded();
  }
}
