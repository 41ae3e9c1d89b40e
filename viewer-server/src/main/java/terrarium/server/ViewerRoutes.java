package terrarium.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.sql.Checks;
import terrarium.game.Games;
import terrarium.game.Sha256;
import terrarium.replay.FileVersion;

/** What the viewer asks a server for, answered from what each caller may see. */
public final class ViewerRoutes implements AutoCloseable {
  /** Where the viewer's own files are on the class path. */
  public static final String FILES = ViewerFiles.FOLDER;

  public static final String CONTENT_POLICY =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'";

  private static final int ATTEMPTS = 8;

  private final Function<Context, ReplayAccess> access;
  private final UnaryOperator<String> frontPage;
  private final Reruns reruns;
  private final ExpandedReplayCache expanded;
  private final DrawingScripts drawings;

  /** The front page is the viewer's own, after the given change. */
  public ViewerRoutes(
      Games games, Function<Context, ReplayAccess> access, UnaryOperator<String> frontPage) {
    this.access = access;
    this.frontPage = frontPage;
    reruns = new Reruns(games);
    expanded = new ExpandedReplayCache(games);
    drawings = new DrawingScripts(games);
  }

  /** By path, the routes that tell nothing of any replay. */
  public Map<String, Handler> pages() {
    return Map.of(
        "/",
        this::sendIndex,
        "/index.html",
        this::sendIndex,
        "/" + DrawingScripts.FOLDER + "{file}",
        this::sendDrawing);
  }

  /** The others, in the order in which they are to be matched. */
  public Map<String, Handler> data() {
    Map<String, Handler> routes = new LinkedHashMap<>();
    routes.put("/api/verify", this::sendVerdict);
    routes.put("/api/diff", this::sendDifference);
    routes.put("/api/decision", this::sendDecision);
    routes.put("/api/<path>", this::sendAnswer);
    routes.put("/replays/<path>", this::sendReplay);
    return routes;
  }

  private void sendIndex(Context context) {
    sendFresh(context, "text/html", frontPage.apply(ViewerFiles.index(drawings.all().keySet())));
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
    sendJson(
        context, reruns.verify(fileOf(context, context.queryParam("replay")), versionIn(context)));
  }

  private void sendDecision(Context context) {
    sendJson(
        context,
        reruns.decision(
            fileOf(context, context.queryParam("replay")),
            versionIn(context),
            context.queryParamAsClass("tick", Integer.class).get(),
            context.queryParamAsClass("seat", Integer.class).get(),
            context.queryParamAsClass("actor", Integer.class).getOrDefault(-1)));
  }

  void sendViolations(Context context, Checks checks) {
    sendJson(
        context,
        reruns.violations(
            fileOf(context, context.queryParam("replay")), versionIn(context), checks));
  }

  private void sendDifference(Context context) {
    sendJson(
        context,
        reruns.diff(
            fileOf(context, context.queryParam("replay")),
            fileOf(context, context.queryParam("compare"))));
  }

  private void sendAnswer(Context context) {
    ReplayAccess.Answer answer =
        access
            .apply(context)
            .answer(context.pathParam("path"), versionIn(context))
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
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        if (sendUnlessReplaced(context, fileOf(context, context.pathParam("path")))) {
          return;
        }
      } catch (NoSuchFileException ignored) {
        // A match that was being recorded has just ended, and its name leads to another file.
      }
    }
    throw new ConflictResponse("The replay keeps changing. Try again.");
  }

  private boolean sendUnlessReplaced(Context context, Path file) throws IOException {
    FileVersion version = FileVersion.of(file);
    Path sent = expanded.playable(file, context);
    try (FileChannel channel = FileChannel.open(sent)) {
      if (ServedReplays.isLive(file)) {
        FileResponse.send(context.header("Terrarium-Live", "true"), channel, version.tag("live"));
      } else if (version.identity() == FileVersion.of(file).identity()) {
        FileResponse.send(context, channel, version.tag(sent.equals(file) ? "stored" : "expanded"));
      } else {
        // It was replaced while it was being opened, so the tag may be the other file's.
        return false;
      }
      return true;
    }
  }

  private Path fileOf(Context context, @Nullable String name) {
    return Optional.ofNullable(name)
        .flatMap(access.apply(context)::find)
        .orElseThrow(() -> new NotFoundResponse("There is no such replay."));
  }

  private static void sendJson(Context context, Object value) {
    AnswerJson.write(value, context.contentType("application/json").outputStream());
  }

  @Override
  public void close() {
    expanded.close();
  }
}
