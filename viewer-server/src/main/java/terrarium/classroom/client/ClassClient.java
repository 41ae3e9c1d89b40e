package terrarium.classroom.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Predicate;
import terrarium.classroom.Limits;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a class server's routes with a key. */
public final class ClassClient {
  private static final JsonMapper JSON = new JsonMapper();
  private static final Duration CONNECT_TIME = Duration.ofSeconds(20);
  private static final long FIRST_POLL_MILLIS = 100;
  private static final long LAST_POLL_MILLIS = 1000;
  private static final int MESSAGE_BYTES = 16 << 10;

  /** The server understood a request, and would not do it. */
  public static final class Refusal extends InputException {
    private static final long serialVersionUID = 1;

    private final int status;

    Refusal(int status, String reason) {
      super(reason);
      this.status = status;
    }

    /** Whether the thing is not there, or not for this caller to see. */
    boolean isAbsence() {
      return status == HttpURLConnection.HTTP_NOT_FOUND;
    }
  }

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(CONNECT_TIME)
          .build();
  private final URI home;
  private final String key;

  /** The address may be that of any of the class's pages. */
  public ClassClient(String address, String key) {
    home = homeOf(address.strip());
    this.key = key.strip();
    if (!this.key.matches("[!-~]+")) {
      throw new InputException("that is not a key; copy it again, whole and without spaces");
    }
  }

  private static URI homeOf(String address) {
    try {
      URI home =
          new URI(address.replaceFirst("(index\\.html)?([?#].*)?$", "").replaceFirst("/*$", "/"));
      if (home.getHost() != null && String.valueOf(home.getScheme()).matches("(?i)https?")) {
        return home;
      }
    } catch (URISyntaxException ignored) {
      // It is refused below.
    }
    throw new InputException(
        "'"
            + address
            + "' is not a class's address; give it whole, beginning with http:// or https://");
  }

  /** One part of a path, or a value in a query. */
  public static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  /** The address of a page. */
  public String page(String query) {
    return home + query;
  }

  public JsonNode get(String path) throws InterruptedException {
    return json(request(path).GET());
  }

  public JsonNode post(String path, Map<String, Object> body) throws InterruptedException {
    return json(
        request(path).POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body))));
  }

  /** Sends a file, unless it is larger than the server said that it takes. */
  public JsonNode upload(String path, Path file, long limit) throws InterruptedException {
    try {
      if (Files.size(file) > limit) {
        throw new Refusal(HttpURLConnection.HTTP_ENTITY_TOO_LARGE, Limits.tooLarge(limit));
      }
      return json(request(path).POST(HttpRequest.BodyPublishers.ofFile(file)));
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** Asks again and again, until the answer is final. */
  public JsonNode await(String path, Predicate<JsonNode> isFinal) throws InterruptedException {
    for (long pause = FIRST_POLL_MILLIS; ; pause = Math.min(2 * pause, LAST_POLL_MILLIS)) {
      JsonNode answer = get(path);
      if (isFinal.test(answer)) {
        return answer;
      }
      Thread.sleep(pause);
    }
  }

  public void download(String path, Path target) throws IOException, InterruptedException {
    try (InputStream body = send(request(path).GET());
        OutputFile file = new OutputFile(target)) {
      body.transferTo(file.stream());
      file.commit();
    }
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(home.resolve(path)).header("Authorization", "Bearer " + key);
  }

  private JsonNode json(HttpRequest.Builder request) throws InterruptedException {
    try (InputStream body = send(request)) {
      return JSON.readTree(body.readAllBytes());
    } catch (JacksonException e) {
      throw noClass("its answer is not JSON");
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  private InputStream send(HttpRequest.Builder request) throws InterruptedException {
    try {
      HttpResponse<InputStream> response =
          http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
      if (response.statusCode() / 100 == 2) {
        return response.body();
      }
      try (InputStream body = response.body()) {
        if (!response.headers().firstValue("Content-Type").orElse("").startsWith("text/plain")) {
          throw noClass("it answered " + response.statusCode());
        }
        String reason = new String(body.readNBytes(MESSAGE_BYTES), UTF_8);
        throw response.statusCode() == 401
            ? new InputException(reason)
            : new Refusal(response.statusCode(), reason);
      }
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  private InputException noClass(String cause) {
    return new InputException(
        home + " does not answer as a class server does (" + cause + "); check the address");
  }

  private InputException unreachable(IOException cause) {
    return new InputException(
        home
            + " cannot be reached"
            + (cause.getMessage() == null ? "" : " (" + cause.getMessage() + ")")
            + "; check the address, and that the server is running",
        cause);
  }
}
