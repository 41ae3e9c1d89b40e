package terrarium.classroom.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
import java.util.function.Predicate;
import java.util.regex.Pattern;
import terrarium.classroom.Limits;
import terrarium.classroom.api.ApiJson;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;

/** Sends requests to a class server with a key, and turns its failures into sentences. */
final class Connection {
  private static final Duration CONNECT_TIME = Duration.ofSeconds(20);
  private static final long FIRST_POLL_MILLIS = 100;
  private static final long LAST_POLL_MILLIS = 1000;
  private static final int MESSAGE_BYTES = 16 << 10;
  private static final int BUFFER_BYTES = 64 << 10;

  /** No name is looked up, since it might lead elsewhere by the time that it is used. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[[0:]*:0*1]");

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(CONNECT_TIME)
          .build();
  private final URI home;
  private final String key;

  Connection(String address, String key, boolean allowsHttp) {
    home = homeOf(address.strip());
    if (!allowsHttp
        && "http".equalsIgnoreCase(home.getScheme())
        && !LOOPBACK.matcher(home.getHost()).matches()) {
      throw new InputException(
          home
              + ": your key would cross the network unencrypted; use the class's https:// address, or give --allow-http");
    }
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
  static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  String page(String query) {
    return home + query;
  }

  <T> T get(String path, Class<T> type) throws InterruptedException {
    return json(request(path).GET(), type);
  }

  <T> T post(String path, Record body, Class<T> type) throws InterruptedException {
    return json(
        request(path)
            .POST(HttpRequest.BodyPublishers.ofString(ApiJson.MAPPER.writeValueAsString(body))),
        type);
  }

  <T> T post(String path, Class<T> type) throws InterruptedException {
    return json(request(path).POST(HttpRequest.BodyPublishers.noBody()), type);
  }

  <T> T delete(String path, Class<T> type) throws InterruptedException {
    return json(request(path).DELETE(), type);
  }

  /** Posts nothing, and ignores the answer. */
  void post(String path) throws InterruptedException {
    try (InputStream body = send(request(path).POST(HttpRequest.BodyPublishers.noBody()))) {
      body.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  /** Sends a file, unless it is larger than the server said that it takes. */
  <T> T upload(String path, Path file, long limit, Class<T> type) throws InterruptedException {
    try {
      if (Files.size(file) > limit) {
        throw new Refusal(HttpURLConnection.HTTP_ENTITY_TOO_LARGE, Limits.tooLarge(limit));
      }
      return json(request(path).POST(HttpRequest.BodyPublishers.ofFile(file)), type);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** Asks again and again, until the answer is final. */
  <T> T await(String path, Class<T> type, Predicate<T> isFinal) throws InterruptedException {
    for (long pause = FIRST_POLL_MILLIS; ; pause = Math.min(2 * pause, LAST_POLL_MILLIS)) {
      T answer = get(path, type);
      if (isFinal.test(answer)) {
        return answer;
      }
      Thread.sleep(pause);
    }
  }

  void download(String path, Path target) throws IOException, InterruptedException {
    try (InputStream body = send(request(path).GET());
        OutputFile file = new OutputFile(target)) {
      copy(body, file.stream());
      file.commit();
    }
  }

  /** The same, but under another name if that one is taken. */
  Path downloadUnderFreeName(String path, Path wanted) throws IOException, InterruptedException {
    try (InputStream body = send(request(path).GET());
        OutputFile file = new OutputFile(wanted)) {
      copy(body, file.stream());
      return file.commitUnderFreeName();
    }
  }

  private void copy(InputStream body, OutputStream out) throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    for (int count = read(body, buffer); count >= 0; count = read(body, buffer)) {
      out.write(buffer, 0, count);
    }
  }

  private int read(InputStream body, byte[] buffer) {
    try {
      return body.read(buffer);
    } catch (IOException e) {
      throw new InputException(
          home
              + ": the download broke off, and was not saved; try again, or see the server's terminal",
          e);
    }
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(home.resolve(path)).header("Authorization", "Bearer " + key);
  }

  private <T> T json(HttpRequest.Builder request, Class<T> type) throws InterruptedException {
    try (InputStream body = send(request)) {
      return ApiJson.MAPPER.readValue(body.readAllBytes(), type);
    } catch (DatabindException e) {
      throw noClass("its answer has other keys or values");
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
