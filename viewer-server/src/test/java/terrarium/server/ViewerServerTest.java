package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.games.lunch.Lunch;
import terrarium.games.lunch.LunchPlayer;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.ReplayWriter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ViewerServerTest {
  @TempDir static Path outer;
  private static ViewerServer server;
  private static byte[] replay;

  @BeforeAll
  static void serveAFolderBesideASecret() throws IOException {
    Lunch lunch = new Lunch();
    LunchPlayer idle = view -> null;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ReplayWriter.record(
        Match.start(
            lunch,
            Setup.of(lunch, Map.of("time", "500"), 7, 1),
            List.of(Entrant.of("idle", () -> idle))),
        bytes);
    replay = bytes.toByteArray();
    Path served = Files.createDirectories(outer.resolve("served/a b")).getParent();
    Files.write(served.resolve("game.replay.zst"), replay);
    Files.write(served.resolve("a b/50%+.replay.zst"), replay);
    Files.writeString(served.resolve("bad.replay.zst"), "nonsense");
    Files.writeString(served.resolve("marks.txt"), "secret");
    Files.createSymbolicLink(
        served.resolve("link.replay.zst"),
        Files.writeString(outer.resolve("secret.replay.zst"), "secret"));
    Files.createSymbolicLink(served.resolve("up"), outer);
    server =
        new ViewerServer(
            List.of(served),
            Games.installed(),
            new ViewerServer.Address(ViewerServer.LOOPBACK, 0, true));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @ParameterizedTest
  @CsvSource({
    "0-9, 0, 9",
    "100-, 100, -1",
    "-20, -20, -1",
    "5-99999999999999999999, 5, -1",
    "-99999999, 0, -1",
    "0-0, 0, 0"
  })
  void aRangeIsSentExactlyAndUncompressed(String range, int from, int to) throws Exception {
    int first = Math.floorMod(from, replay.length);
    int last = Math.floorMod(to, replay.length);
    HttpResponse<byte[]> response =
        get(server, "/replays/game.replay.zst", "Range", "bytes=" + range);
    assertThat(response.statusCode()).isEqualTo(206);
    assertThat(response.headers().firstValue("Content-Range"))
        .hasValue("bytes " + first + "-" + last + "/" + replay.length);
    assertThat(response.body()).isEqualTo(Arrays.copyOfRange(replay, first, last + 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bytes=99999999-", "bytes=-0"})
  void aRangePastTheEndIs416(String range) throws Exception {
    HttpResponse<byte[]> response = get(server, "/replays/game.replay.zst", "Range", range);
    assertThat(response.statusCode()).isEqualTo(416);
    assertThat(response.headers().firstValue("Content-Range")).hasValue("bytes */" + replay.length);
  }

  @ParameterizedTest
  @ValueSource(strings = {"bytes=9-3", "bytes=0-1,5-6", "lines=1-2", "bytes=-"})
  void aRangeThatCannotBeUsedGetsTheWholeFile(String range) throws Exception {
    HttpResponse<byte[]> response = get(server, "/replays/game.replay.zst", "Range", range);
    assertThat(response.statusCode()).isEqualTo(200);
    assertThat(response.body()).isEqualTo(replay);
  }

  @Test
  void aRangeOfAnOlderVersionGetsTheWholeFile() throws Exception {
    assertThat(
            get(server, "/replays/game.replay.zst", "Range", "bytes=0-1", "If-Range", "\"old\"")
                .body())
        .isEqualTo(replay);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/replays/game.replay.zst", "/api/library", "/"})
  void aClientThatHasTheCurrentTagGets304(String path) throws Exception {
    String tag = tagOf(server, path);

    HttpResponse<byte[]> unchanged = get(server, path, "If-None-Match", "\"old\", " + tag);

    assertThat(unchanged.statusCode()).isEqualTo(304);
    assertThat(unchanged.body()).isEmpty();
    assertThat(get(server, path, "If-None-Match", "\"old\"").statusCode()).isEqualTo(200);
    assertThat(get(server, path, "If-None-Match", "W/" + tag).statusCode()).isEqualTo(304);
    assertThat(get(server, path, "If-None-Match", "a\"b;;=").statusCode()).isEqualTo(200);
  }

  @ParameterizedTest
  @CsvSource({
    "/api/nope, 404",
    "/api/verify, 404",
    "/drawings/nope.js, 404",
    "/api/library, 200",
    "/, 200"
  })
  void headHasTheStatusOfGet(String path, int status) throws Exception {
    HttpRequest head =
        HttpRequest.newBuilder(server.url().resolve("." + path))
            .method("HEAD", HttpRequest.BodyPublishers.noBody())
            .build();

    assertThat(
            HttpClient.newHttpClient()
                .send(head, HttpResponse.BodyHandlers.discarding())
                .statusCode())
        .isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fork.replay.zst", "thin.replay.zst"})
  void aReplacementOfTheSameSizeAndDateHasAnotherTagAndIsNotVerifiedUnderTheOld(
      String sample, @TempDir Path folder) throws Exception {
    Path file =
        Files.copy(Path.of("../samples/frozen/release-1", sample), folder.resolve("a.replay.zst"));
    try (ViewerServer own =
        new ViewerServer(
            List.of(folder),
            Games.installed(),
            new ViewerServer.Address(ViewerServer.LOOPBACK, 0, true))) {
      String tag = tagOf(own, "/replays/a.replay.zst");
      String verify = "/api/verify?replay=a.replay.zst&version=" + URLEncoder.encode(tag, UTF_8);
      assertThat(tag).startsWith("\"").isEqualTo(tagOf(own, "/replays/a.replay.zst"));
      assertThat(get(own, verify).statusCode()).isEqualTo(200);

      Path other = Files.copy(file, folder.resolve("other"));
      Files.setLastModifiedTime(other, Files.getLastModifiedTime(file));
      Files.move(other, file, StandardCopyOption.ATOMIC_MOVE);

      assertThat(tagOf(own, "/replays/a.replay.zst")).isNotEqualTo(tag);
      assertThat(get(own, verify).statusCode()).isEqualTo(409);
    }
  }

  @Test
  void aMatchThatIsBeingPlayedGetsNoVerdict(@TempDir Path folder) throws Exception {
    Path growing =
        Files.write(
            folder.resolve("a.replay.zst.partial"), Arrays.copyOf(replay, replay.length / 2));
    try (ViewerServer live =
        new ViewerServer(
            "a.replay.zst",
            () -> growing,
            Games.installed(),
            new ViewerServer.Address(ViewerServer.LOOPBACK, 0, true))) {
      HttpResponse<byte[]> response = get(live, "/api/verify?replay=a.replay.zst");

      assertThat(response.statusCode()).isEqualTo(409);
      assertThat(response.body()).asString(UTF_8).contains("still being played");
    }
  }

  private static String tagOf(ViewerServer from, String path) throws Exception {
    return get(from, path).headers().firstValue("ETag").orElseThrow();
  }

  @Test
  void namesMayHoldSpacesAndPercentSigns() throws Exception {
    assertThat(get(server, "/replays/a%20b/50%25%2B.replay.zst").body()).isEqualTo(replay);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../secret.replay.zst",
        "%2e%2e/secret.replay.zst",
        "..%2fsecret.replay.zst",
        "%252e%252e/secret.replay.zst",
        "..%5csecret.replay.zst",
        "link.replay.zst",
        "up/secret.replay.zst",
        "marks.txt",
        "a%20b",
        "game.replay.zst%00"
      })
  void nothingButTheFoldersReplaysIsServed(String path) throws IOException {
    assertThat(statusLine("/replays/" + path, "localhost")).matches("HTTP/1.1 40[04].*");
  }

  @Test
  void anAbsolutePathIsNotServed() throws IOException {
    assertThat(statusLine("/replays/" + outer.resolve("secret.replay.zst"), "localhost"))
        .matches("HTTP/1.1 40[04].*");
  }

  @Test
  void aForeignHostHeaderIsRefused() throws IOException {
    assertThat(statusLine("/api/library", "localhost:1")).contains("200");
    assertThat(statusLine("/api/library", "elsewhere.example")).contains("403");
  }

  @Test
  void theListShowsABadFileAndHidesNoOther() throws Exception {
    JsonNode list =
        new JsonMapper()
            .readTree(get(server, "/api/library", "Accept-Encoding", "identity").body())
            .get("matches");
    assertThat(list.findValuesAsString("replay"))
        .containsExactly("a b/50%+.replay.zst", "bad.replay.zst", "game.replay.zst");
    assertThat(list.get(1).get("error").asString()).startsWith("not a Terrarium replay");
    assertThat(list.get(2).at("/parameters/time").asString()).isEqualTo("500");
  }

  @Test
  void servingOneFileHidesItsNeighbours() throws Exception {
    try (ViewerServer single =
        new ViewerServer(
            List.of(outer.resolve("served/game.replay.zst")),
            Games.installed(),
            new ViewerServer.Address(ViewerServer.LOOPBACK, 0, true))) {
      assertThat(single.url()).hasHost("127.0.0.1").hasQuery("replay=game.replay.zst");
      assertThat(get(single, "/replays/game.replay.zst").body()).isEqualTo(replay);
      assertThat(get(single, "/replays/bad.replay.zst").statusCode()).isEqualTo(404);
    }
  }

  @Test
  void twoFilesOfOneNameOpenSideBySide(@TempDir Path elsewhere) throws Exception {
    Path second =
        Files.copy(
            Path.of("../samples/frozen/garden.replay.zst"), elsewhere.resolve("game.replay.zst"));
    try (ViewerServer both =
        new ViewerServer(
            List.of(outer.resolve("served/game.replay.zst"), second),
            Games.installed(),
            new ViewerServer.Address(ViewerServer.LOOPBACK, 0, true))) {
      assertThat(both.url()).hasQuery("replay=game.replay.zst&compare=other/game.replay.zst");
      assertThat(get(both, "/replays/game.replay.zst").body()).isEqualTo(replay);
      assertThat(get(both, "/replays/other/game.replay.zst").body())
          .isEqualTo(Files.readAllBytes(second));
      assertThat(get(both, "/replays/bad.replay.zst").statusCode()).isEqualTo(404);
    }
  }

  @Test
  void aDrawingComesOnlyFromTheGamePathAndOnlyForAnInstalledGame(@TempDir Path classes)
      throws Exception {
    Path scripts = Files.createDirectories(classes.resolve("META-INF/terrarium"));
    Files.writeString(scripts.resolve("lunch.js"), "drawLunch();");
    Files.writeString(scripts.resolve("chess.js"), "drawChess();");
    Files.copy(outer.resolve("served/game.replay.zst"), classes.resolve("game.replay.zst"));
    try (ViewerServer with =
            new ViewerServer(
                "live.replay.zst",
                () -> classes.resolve("game.replay.zst"),
                Games.including(List.of(classes)),
                new ViewerServer.Address(ViewerServer.LOOPBACK, 0, true));
        ViewerServer without =
            new ViewerServer(
                List.of(classes),
                Games.installed(),
                new ViewerServer.Address(ViewerServer.LOOPBACK, 0, true))) {
      assertThat(get(with, "/").body())
          .asString(UTF_8)
          .contains("drawings/lunch.js")
          .doesNotContain("chess");
      assertThat(get(with, "/drawings/lunch.js").body()).asString(UTF_8).contains("drawLunch();");
      assertThat(get(with, "/drawings/chess.js").statusCode()).isEqualTo(404);
      assertThat(get(without, "/").body()).asString(UTF_8).doesNotContain("drawings/");
      assertThat(get(without, "/drawings/lunch.js").statusCode()).isEqualTo(404);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/api/library", "/replays/game.replay.zst", "/terrarium.js"})
  void withoutTheTokenNothingIsServedAndNothingTellsIt(String path) throws Exception {
    HttpResponse<String> response =
        HttpClient.newHttpClient()
            .send(
                HttpRequest.newBuilder(server.url().resolve(path)).build(),
                HttpResponse.BodyHandlers.ofString());

    assertThat(get(server, path).statusCode()).isEqualTo(200);
    assertThat(response.statusCode()).isEqualTo(404);
    assertThat(response.body() + response.headers())
        .doesNotContain(server.url().getPath().replace("/", ""));
  }

  @Test
  void aPortInUseIsAClearError() {
    assertThatThrownBy(
            () ->
                new ViewerServer(
                    List.of(outer),
                    Games.installed(),
                    new ViewerServer.Address(ViewerServer.LOOPBACK, server.url().getPort(), true)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("--port");
  }

  private static HttpResponse<byte[]> get(ViewerServer from, String path, String... headers)
      throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(from.url().resolve("." + path)).header("Accept-Encoding", "gzip");
    for (int i = 0; i < headers.length; i += 2) {
      request.setHeader(headers[i], headers[i + 1]);
    }
    return HttpClient.newHttpClient()
        .send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
  }

  /** A raw request, because an HTTP client would tidy the path and set the host itself. */
  private static String statusLine(String path, String host) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.url().getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET "
                      + server.url().getPath()
                      + path.substring(1)
                      + " HTTP/1.1\r\nHost: "
                      + host
                      + "\r\n\r\n")
                  .getBytes(UTF_8));
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
  }
}
