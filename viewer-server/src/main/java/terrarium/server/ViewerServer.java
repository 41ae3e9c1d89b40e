package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import terrarium.export.Json;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;

/** A running server for one file or folder of replays. */
public final class ViewerServer implements AutoCloseable {
  public static final String LOOPBACK = "127.0.0.1";

  private static final Pattern LOOPBACK_NAME =
      Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]", Pattern.CASE_INSENSITIVE);
  private static final String CONTENT_POLICY =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'";

  private final ServedReplays served;
  private final Api api;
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
    config.routes.get("/", this::sendIndex);
    config.routes.get("/index.html", this::sendIndex);
    config.routes.get("/" + DrawingScripts.FOLDER + "{file}", this::sendDrawing);
    config.routes.get(
        "/api/verify",
        context -> sendJson(context, api.verify(fileOf(context.queryParam("replay")))));
    config.routes.get(
        "/api/diff",
        context ->
            sendJson(
                context,
                api.diff(
                    fileOf(context.queryParam("replay")), fileOf(context.queryParam("compare")))));
    config.routes.get(
        "/api/<path>",
        context ->
            sendJson(
                context, api.answer(context.pathParam("path")).orElseThrow(NotFoundResponse::new)));
    config.routes.exception(
        InputException.class,
        (problem, context) ->
            context.status(422).result(served.withoutRoot(String.valueOf(problem.getMessage()))));
    config.routes.get("/replays/<path>", this::sendReplay);
    config.routes.head("/replays/<path>", this::sendReplay);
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
    context
        .header("Cache-Control", "no-cache")
        .contentType(type + "; charset=utf-8")
        .result(text.getBytes(UTF_8));
  }

  private void sendReplay(Context context) throws IOException {
    Path file = fileOf(context.pathParam("path"));
    if (file.toString().endsWith(OutputFile.TEMPORARY_SUFFIX)) {
      context.header("Terrarium-Live", "true");
    }
    FileResponse.send(context, expanded.playable(file, context));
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
