package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Handler;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import terrarium.export.Json;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Sha256;

/** A running server for one file or folder of replays. */
public final class ViewerServer implements AutoCloseable {
  public static final String LOOPBACK = "127.0.0.1";

  private static final Pattern LOOPBACK_NAME =
      Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]", Pattern.CASE_INSENSITIVE);
  private static final String CONTENT_POLICY =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'";

  private final ServedReplays served;
  private final Api api;
  private final Reruns reruns;
  private final ExpandedReplayCache expanded;
  private final DrawingScripts drawings;
  private final String host;
  private final boolean loopbackOnly;
  private final Javalin javalin;

  /** Starts serving. Port 0 takes any free port. */
  public ViewerServer(Path path, Games games, String host, int port) {
    this(List.of(path), games, host, port);
  }

  /** Serves one folder, one replay, or two side by side. */
  public ViewerServer(List<Path> paths, Games games, String host, int port) {
    this(ServedReplays.of(paths), games, host, port);
  }

  /** Serves one replay under a name while it is being recorded, from wherever its file then is. */
  public ViewerServer(String name, Supplier<Path> file, Games games, String host, int port) {
    this(ServedReplays.following(name, file), games, host, port);
  }

  private ViewerServer(ServedReplays served, Games games, String host, int port) {
    expanded = new ExpandedReplayCache(games);
    this.served = served;
    api = new Api(served, games);
    reruns = new Reruns(games);
    drawings = new DrawingScripts(games);
    this.host = host;
    try {
      loopbackOnly = InetAddress.getByName(host).isLoopbackAddress();
      javalin = Javalin.create(this::configure).start(host, port);
    } catch (UnknownHostException | JavalinException e) {
      throw new InputException(
          "cannot listen on " + host + " port " + port + "; choose another with --port or --host",
          e);
    }
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.staticFiles.add(ViewerFiles.FOLDER, Location.CLASSPATH);
    config.routes.before(this::guard);
    route(config, "/", this::sendIndex);
    route(config, "/index.html", this::sendIndex);
    route(config, "/" + DrawingScripts.FOLDER + "{file}", this::sendDrawing);
    route(config, "/api/verify", this::sendVerdict);
    route(config, "/api/diff", this::sendDifference);
    route(config, "/api/<path>", this::sendAnswer);
    route(config, "/replays/<path>", this::sendReplay);
    config.routes.exception(
        InputException.class,
        (problem, context) ->
            context.status(422).result(served.withoutRoot(String.valueOf(problem.getMessage()))));
  }

  /** Left to itself, Javalin answers HEAD with 200 wherever a GET has a handler. */
  private static void route(JavalinConfig config, String path, Handler handler) {
    config.routes.get(path, handler).head(path, handler);
  }

  private void guard(Context context) {
    // A page elsewhere could otherwise read the replays by pointing its own name at this machine.
    if (loopbackOnly
        && !host.equalsIgnoreCase(context.req().getServerName())
        && !LOOPBACK_NAME.matcher(context.req().getServerName()).matches()) {
      throw new ForbiddenResponse("This server answers only to localhost.");
    }
    context
        .header("Content-Security-Policy", CONTENT_POLICY)
        .header("X-Content-Type-Options", "nosniff");
  }

  private void sendIndex(Context context) {
    sendFresh(context, "text/html", ViewerFiles.index(drawings.all().keySet()));
  }

  private void sendDrawing(Context context) {
    String script =
        Optional.of(context.pathParam("file"))
            .filter(file -> file.endsWith(".js"))
            .flatMap(file -> drawings.of(file.substring(0, file.lastIndexOf('.'))))
            .orElseThrow(() -> new NotFoundResponse("There is no such drawing on --game-path."));
    sendFresh(context, "text/javascript", script);
  }

  /** Never from the browser's cache, so that reloading the page shows an edited drawing. */
  private static void sendFresh(Context context, String type, String text) {
    if (!ConditionalRequest.isUnchanged(context, '"' + Sha256.of(text) + '"')) {
      context.contentType(type + "; charset=utf-8").result(text.getBytes(UTF_8));
    }
  }

  private void sendVerdict(Context context) {
    sendJson(context, reruns.verify(fileOf(context.queryParam("replay")), versionIn(context)));
  }

  private void sendDifference(Context context) {
    sendJson(
        context,
        reruns.diff(fileOf(context.queryParam("replay")), fileOf(context.queryParam("compare"))));
  }

  private void sendAnswer(Context context) {
    Api.Answer answer =
        api.answer(context.pathParam("path"), versionIn(context))
            .orElseThrow(NotFoundResponse::new);
    if (!ConditionalRequest.isUnchanged(context, '"' + answer.version() + '"')) {
      sendJson(context, answer.content().get().orElseThrow(NotFoundResponse::new));
    }
  }

  private static @Nullable String versionIn(Context context) {
    String version = context.queryParam("version");
    return version == null || version.isEmpty() ? null : version.replace("\"", "");
  }

  private void sendReplay(Context context) throws IOException {
    Path file = fileOf(context.pathParam("path"));
    FileVersion version = FileVersion.of(file);
    Path sent = expanded.playable(file, context);
    try (FileChannel channel = FileChannel.open(sent)) {
      if (ServedReplays.isLive(file)) {
        FileResponse.send(context.header("Terrarium-Live", "true"), channel, version.tag("live"));
      } else if (version.identity().equals(FileVersion.of(file).identity())) {
        FileResponse.send(context, channel, version.tag(sent.equals(file) ? "stored" : "expanded"));
      } else {
        // It was replaced while it was being opened, so the tag may be the other file's.
        sendReplay(context);
      }
    }
  }

  private Path fileOf(@Nullable String name) {
    return Optional.ofNullable(name)
        .flatMap(served::find)
        .orElseThrow(() -> new NotFoundResponse("There is no such replay."));
  }

  private static void sendJson(Context context, Object value) {
    context.contentType("application/json").result(Json.text(value).getBytes(UTF_8));
  }

  /** The page to open: the chosen replays, or a folder's list. */
  public URI url() {
    List<String> names = served.chosenNames();
    return switch (names.size()) {
      case 0 -> home();
      case 1 -> urlOf(names.get(0));
      default ->
          URI.create(urlOf(names.get(0)) + "&compare=" + URLEncoder.encode(names.get(1), UTF_8));
    };
  }

  /** The page that shows the replay with this relative name. */
  public URI urlOf(String name) {
    return URI.create(home() + "?replay=" + URLEncoder.encode(name, UTF_8));
  }

  private URI home() {
    return URI.create(
        "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + javalin.port() + "/");
  }

  @Override
  public void close() {
    javalin.stop();
    expanded.close();
  }
}
