package terrarium.classroom.routes;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import terrarium.classroom.api.RemarkAnswer;
import terrarium.classroom.api.RemarkRequest;
import terrarium.classroom.store.Account;
import terrarium.classroom.work.Discussion;
import terrarium.server.ListedReplay;

/**
 * The routes for remarks, below that of a practice match or a shared replay.
 *
 * @param sendReplay answers with what the remarks are on
 */
record RemarkRoutes(
    String replayPath, Function<Context, Discussion> discussion, Handler sendReplay) {
  static List<RemarkAnswer> shown(Optional<ListedReplay> replay, Account caller) {
    return replay.stream()
        .flatMap(listed -> listed.remarks().stream())
        .map(
            remark ->
                new RemarkAnswer(
                    remark.tick(),
                    remark.text(),
                    remark.by(),
                    remark.entity(),
                    Discussion.idOf(remark),
                    Discussion.mayRemove(caller, remark)))
        .toList();
  }

  void addTo(RouteTable routes) {
    routes.post(replayPath + "/remarks", Access.MEMBERS, this::add);
    routes.delete(replayPath + "/remarks/{remark}", Access.MEMBERS, this::remove);
  }

  private void add(Context context) throws Exception {
    Discussion named = discussion.apply(context);
    RemarkRequest remark =
        Bodies.read(context, RemarkRequest.class, "{\"tick\": 120, \"text\": \"Why wait here?\"}");
    named.add(
        Authentication.callerOf(context),
        Objects.requireNonNullElse(remark.tick(), 0),
        Objects.toString(remark.text(), ""),
        Objects.toString(remark.entity(), ""));
    sendReplay.handle(context);
  }

  private void remove(Context context) throws IOException {
    discussion.apply(context).remove(Authentication.callerOf(context), context.pathParam("remark"));
    context.status(HttpStatus.NO_CONTENT);
  }
}
