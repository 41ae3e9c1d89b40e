package terrarium.cli.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Someone who calls a class's routes, with the headers that say who. */
public record Caller(URI home, Map<String, String> headers) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final int POLLS = 3000;

  /** What the server said. */
  public record Answer(HttpResponse<byte[]> response) {
    public int status() {
      return response.statusCode();
    }

    public String text() {
      return new String(response.body(), UTF_8);
    }

    public String header(String name) {
      return response.headers().firstValue(name).orElse("");
    }

    public Answer succeeded() {
      assertThat(status()).as(response.request() + ": " + text()).isBetween(200, 299);
      return this;
    }

    public JsonNode json() {
      return JsonMapper.shared().readTree(succeeded().response.body());
    }

    void isRefused(int expected, String... parts) {
      assertThat(text()).contains(parts);
      assertThat(status()).as(text()).isEqualTo(expected);
    }
  }

  Caller with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Caller(home, more);
  }

  /** A request is a method and a path, as in {@code GET /api/class}. */
  public Answer send(String request) {
    return send(request, new byte[0]);
  }

  Answer send(String request, String body) {
    return send(request, body.getBytes(UTF_8));
  }

  Answer send(String request, byte[] body) {
    return send(request, HttpRequest.BodyPublishers.ofByteArray(body));
  }

  Answer send(String request, HttpRequest.BodyPublisher body) {
    String[] words = request.split(" ", 2);
    HttpRequest.Builder built =
        HttpRequest.newBuilder(home.resolve(words[1])).method(words[0], body);
    headers.forEach(built::header);
    return new Answer(
        HTTP.sendAsync(built.build(), HttpResponse.BodyHandlers.ofByteArray()).join());
  }

  public JsonNode get(String path) {
    return send("GET " + path).json();
  }

  /** Asks until a part of the answer is in none of the given states. */
  JsonNode awaitPast(String path, String part, String... states) throws InterruptedException {
    for (int poll = 0; poll < POLLS; poll++) {
      JsonNode answer = get(path).at(part);
      if (!List.of(states).contains(answer.path("state").asString())) {
        return answer;
      }
      Thread.sleep(100);
    }
    throw new AssertionError(path + " is still in one of " + List.of(states));
  }

  /** Returns the hand-in once it has been checked. */
  JsonNode handIn(String query, String file) throws InterruptedException {
    return checked(send("POST /api/handins?name=" + query, file).json());
  }

  JsonNode checked(JsonNode handIn) throws InterruptedException {
    return awaitPast(
        "/api/handins/" + handIn.path("group").asString() + "/" + handIn.path("version"),
        "",
        "checking");
  }

  JsonNode practise(String request) throws InterruptedException {
    return awaitPast(
        "/api/practice/" + send("POST /api/practice", request).json().path("id"),
        "",
        "queued",
        "playing");
  }

  JsonNode share(String query, byte[] replay) throws InterruptedException {
    return awaitPast(
        "/api/shares/" + send("POST /api/shares?" + query, replay).json().path("id"),
        "",
        "checking");
  }

  /** Waits for the end of the round at this place in the list. */
  JsonNode awaitRound(int place) throws InterruptedException {
    return awaitPast("/api/class", "/rounds/" + place, "freezing", "running");
  }

  /** Freezes and runs the first round, which is called {@code one}. */
  void runRound() throws InterruptedException {
    send("POST /api/rounds/one/freeze").succeeded();
    JsonNode round = awaitRound(0);
    assertThat(round.path("state").asString()).as(round.toString()).isEqualTo("finished");
  }

  byte[] replay(String name) {
    return send("GET /replays/" + name).succeeded().response().body();
  }
}
