package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Handler;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.sql.Checks;
import terrarium.game.Games;
import terrarium.game.InputException;

/** A running server for one file or folder of replays. */
public final class ViewerServer implements AutoCloseable {
  public static final String LOOPBACK = "127.0.0.1";

  private static final Pattern LOOPBACK_NAME =
      Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]", Pattern.CASE_INSENSITIVE);

  private final ServedReplays served;
  private final ViewerRoutes routes;
  private final @Nullable Checks checks;
  private final String host;
  private final String token;
  private final boolean loopbackOnly;
  private final Javalin javalin;

  /**
   * Where to serve.
   *
   * @param port 0 for any that is free
   * @param hasToken whether every route is below a random path, which keeps out the machine's other
   *     accounts
   */
  public record Address(String host, int port, boolean hasToken) {}

  /** Serves one folder, one replay, or two side by side. */
  public ViewerServer(List<Path> paths, Games games, Address address) {
    this(paths, games, address, null);
  }

  /** The same, with any checks whose violations the viewer is to mark. */
  public ViewerServer(List<Path> paths, Games games, Address address, @Nullable Checks checks) {
    this(ServedReplays.of(paths), games, address, checks);
  }

  /** Serves one replay under a name while it is being recorded, from wherever its file then is. */
  public ViewerServer(String name, Supplier<Path> file, Games games, Address address) {
    this(ServedReplays.following(name, file), games, address, null);
  }

  private ViewerServer(
      ServedReplays served, Games games, Address address, @Nullable Checks checks) {
    this.served = served;
    this.checks = checks;
    Api api = new Api(served, games);
    routes =
        new ViewerRoutes(
            games,
            anyone -> api,
            page ->
                checks == null
                    ? page
                    : page.replace("<terrarium-app served", "<terrarium-app served checked"));
    host = address.host();
    int port = address.port();
    token = address.hasToken() ? UUID.randomUUID().toString().replace("-", "") : "";
    try {
      loopbackOnly = InetAddress.getByName(host).isLoopbackAddress();
      javalin = Javalin.create(this::configure).start(host, port);
    } catch (UnknownHostException | JavalinException e) {
      throw cannotListen(host, port, e);
    }
  }

  public static InputException cannotListen(String host, int port, Exception cause) {
    return new InputException(
        "cannot listen on " + host + " port " + port + "; choose another with --port or --host",
        cause);
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.router.contextPath = "/" + token;
    config.staticFiles.add(ViewerFiles.FOLDER, Location.CLASSPATH);
    config.routes.before(this::guard);
    routes.pages().forEach((path, handler) -> route(config, path, handler));
    if (checks != null) {
      Checks given = checks;
      route(config, "/api/violations", context -> routes.sendViolations(context, given));
    }
    routes.data().forEach((path, handler) -> route(config, path, handler));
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
        .header("Content-Security-Policy", ViewerRoutes.CONTENT_POLICY)
        .header("Referrer-Policy", "no-referrer")
        .header("X-Content-Type-Options", "nosniff");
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
    return urlOf(host, javalin.port()).resolve(token.isEmpty() ? "/" : token + "/");
  }

  public static URI urlOf(String host, int port) {
    return URI.create(
        "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port + "/");
  }

  @Override
  public void close() {
    javalin.stop();
    routes.close();
  }
}
