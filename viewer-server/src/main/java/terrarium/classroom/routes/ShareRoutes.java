package terrarium.classroom.routes;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import terrarium.classroom.Limits;
import terrarium.classroom.api.ShareAnswer;
import terrarium.classroom.store.Share;
import terrarium.classroom.store.Shares;
import terrarium.classroom.work.Classroom;

/** The routes under {@code /api/shares}. */
record ShareRoutes(Classroom classroom, Shares shares, ReplayListings listings) {
  void addTo(RouteTable routes) {
    routes.get("/api/shares", Access.MEMBERS, this::list);
    routes.post("/api/shares", Access.MEMBERS, this::receive);
    routes.get("/api/shares/{id}", Access.MEMBERS, this::send);
    routes.delete("/api/shares/{id}", Access.MEMBERS, this::delete);
    new RemarkRoutes(
            "/api/shares/{id}",
            context ->
                classroom.shares().discussionOf(named(context), Authentication.callerOf(context)),
            this::send)
        .addTo(routes);
  }

  private void list(Context context) {
    Bodies.send(
        context,
        shares.visibleTo(Authentication.callerOf(context)).stream()
            .map(share -> shown(share, context))
            .toList());
  }

  private void receive(Context context) throws IOException {
    Share share =
        classroom
            .shares()
            .receive(
                Authentication.callerOf(context).name(),
                Bodies.query(context, "to"),
                Bodies.query(context, "title"),
                Bodies.query(context, "keep").equals("true"),
                Bodies.upload(context, Limits.REPLAY_BYTES));
    Bodies.send(context.status(HttpStatus.ACCEPTED), shown(share, context));
  }

  private void delete(Context context) throws IOException, InterruptedException {
    Share share = named(context);
    if (!Authentication.callerOf(context).oversees(share.owner())) {
      throw new ForbiddenResponse("Only its sender or the instructor can delete a replay.");
    }
    classroom.shares().delete(share);
    context.status(HttpStatus.NO_CONTENT);
  }

  private void send(Context context) {
    Bodies.send(context, shown(named(context), context));
  }

  private Share named(Context context) {
    return shares
        .find(Bodies.number(context, "id"), Authentication.callerOf(context))
        .orElseThrow(() -> new NotFoundResponse("There is no such shared replay."));
  }

  private ShareAnswer shown(Share share, Context context) {
    Optional<Path> file = classroom.shares().fileOf(share);
    return new ShareAnswer(
        share.id(),
        share.owner(),
        share.recipient(),
        Instant.ofEpochMilli(share.at()),
        share.title(),
        share.keepsNotes(),
        share.state(),
        share.verdict(),
        share.report(),
        file.map(classroom.folder()::nameOf).orElse(null),
        RemarkRoutes.shown(file.flatMap(listings::of), Authentication.callerOf(context)));
  }
}
