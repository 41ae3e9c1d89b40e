package terrarium.classroom.routes;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.staticfiles.Location;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.ClassDatabase;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.Practices;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.store.Shares;
import terrarium.classroom.work.ClassOptions;
import terrarium.classroom.work.Classroom;
import terrarium.server.ReplayAccess;
import terrarium.server.ViewerRoutes;
import terrarium.server.ViewerServer;

/** A running server for one class. docs/routes.md describes its routes. */
public final class ClassServer implements AutoCloseable {
  private static final int THREADS = 1000;

  private final Classroom classroom;
  private final ReplayListings listings;
  private final ViewerRoutes viewer;
  private final List<String> routes = new ArrayList<>();
  private final Javalin javalin;
  private final String host;

  /** Starts serving. Port 0 takes any free port. */
  public ClassServer(ClassFolder folder, ClassOptions options, String host, int port)
      throws IOException {
    this.host = host;
    classroom = new Classroom(folder, options);
    listings = new ReplayListings(folder, options.games());
    ReplayAccess wholeFolder = ReplayAccess.toAllOf(folder.root(), options.games());
    viewer =
        new ViewerRoutes(
            options.games(),
            context ->
                new CallerReplays(
                    Authentication.callerOf(context), classroom, wholeFolder, listings),
            ClassServer::frontPage);
    try {
      javalin = Javalin.create(this::configure).start(host, port);
    } catch (JavalinException e) {
      classroom.close();
      throw ViewerServer.cannotListen(host, port, e);
    }
  }

  private static String frontPage(String viewers) {
    return viewers
        .replace("<terrarium-app served></terrarium-app>", "<terrarium-class></terrarium-class>")
        .replace("</head>", "  <script src=\"class.js\" defer></script>\n  </head>");
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.jetty.threadPool = new QueuedThreadPool(THREADS);
    config.staticFiles.add(
        files -> {
          files.directory = ViewerRoutes.FILES;
          files.location = Location.CLASSPATH;
          files.roles = Set.of(Access.ANYONE);
          files.precompressMaxSize = Integer.MAX_VALUE;
        });
    ClassDatabase database = classroom.database();
    Authentication authentication = new Authentication(new Accounts(database), new RateLimits());
    config
        .routes
        .before(ClassServer::addHeaders)
        .before(authentication::identify)
        .beforeMatched(authentication::authorise)
        .after(RateLimits::release);
    new ErrorResponses(classroom).addTo(config);

    config.events.handlerAdded(added -> routes.add(added.getHttpMethod() + " " + added.getPath()));
    RouteTable table = new RouteTable(config);
    authentication.addRoutes(table);
    table.get(
        "/api/class",
        Access.MEMBERS,
        new ClassOverview(
                classroom, new Accounts(database), new HandIns(database), new Rounds(database))
            ::send);
    new TermRoutes(classroom).addTo(table);
    new HandInRoutes(classroom, new HandIns(database)).addTo(table);
    new PracticeRoutes(classroom, new Practices(database), listings).addTo(table);
    new ShareRoutes(classroom, new Shares(database), listings).addTo(table);
    new RoundRoutes(classroom, new Rounds(database)).addTo(table);
    new RoundArchiveRoute(classroom.published()).addTo(table);
    viewer.pages().forEach((path, handler) -> table.get(path, Access.ANYONE, handler));
    viewer.data().forEach((path, handler) -> table.get(path, Access.MEMBERS, handler));
  }

  private static void addHeaders(Context context) {
    context
        .header("Content-Security-Policy", ViewerRoutes.CONTENT_POLICY + "; frame-ancestors 'none'")
        .header("X-Content-Type-Options", "nosniff")
        .header("Cross-Origin-Resource-Policy", "same-origin")
        .header("Cache-Control", "no-store");
  }

  /** Each method and path that Javalin has a handler for. */
  public List<String> routes() {
    return List.copyOf(routes);
  }

  public URI url() {
    return ViewerServer.urlOf(host, javalin.port());
  }

  @Override
  public void close() throws IOException {
    javalin.stop();
    viewer.close();
    classroom.close();
  }
}
