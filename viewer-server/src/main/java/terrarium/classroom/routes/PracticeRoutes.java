package terrarium.classroom.routes;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import terrarium.classroom.api.PracticeAnswer;
import terrarium.classroom.store.Practice;
import terrarium.classroom.store.Practices;
import terrarium.classroom.work.Classroom;
import terrarium.classroom.work.PracticeRequest;
import terrarium.server.ListedReplay;
import terrarium.server.MatchRow;

/** The routes under {@code /api/practice}. */
record PracticeRoutes(Classroom classroom, Practices practices, ReplayListings listings) {
  void addTo(RouteTable routes) {
    routes.get("/api/practice", Access.MEMBERS, this::list);
    routes.post("/api/practice", Access.GROUPS, this::ask);
    routes.get("/api/practice/{id}", Access.MEMBERS, context -> send(context, named(context)));
    routes.delete("/api/practice/{id}", Access.MEMBERS, this::delete);
    new RemarkRoutes(
            "/api/practice/{id}",
            context ->
                classroom.practice().discussionOf(named(context), Authentication.callerOf(context)),
            context -> send(context, named(context)))
        .addTo(routes);
  }

  private void list(Context context) {
    List<Object> order = classroom.practice().order();
    Bodies.send(
        context,
        practices.visibleTo(Authentication.callerOf(context)).stream()
            .map(match -> shown(match, order, context))
            .toList());
  }

  private void ask(Context context) throws IOException {
    PracticeRequest request =
        Bodies.read(
            context,
            PracticeRequest.class,
            "{\"players\": [\"ann\", \"bob\"], \"setting\": 0, \"seed\": \"7\"}");
    send(
        context.status(HttpStatus.ACCEPTED),
        classroom.practice().ask(Authentication.callerOf(context).name(), request));
  }

  private void delete(Context context) throws IOException, InterruptedException {
    classroom.practice().delete(named(context));
    context.status(HttpStatus.NO_CONTENT);
  }

  private Practice named(Context context) {
    return practices
        .find(Bodies.number(context, "id"), Authentication.callerOf(context))
        .orElseThrow(() -> new NotFoundResponse("There is no such practice match."));
  }

  private void send(Context context, Practice match) {
    Bodies.send(context, shown(match, classroom.practice().order(), context));
  }

  private PracticeAnswer shown(Practice match, List<Object> order, Context context) {
    Practice.Request asked = match.asked();
    Path file = classroom.folder().practice(match.id());
    Optional<ListedReplay> finished =
        Optional.of(file)
            .filter(any -> match.state() == Practice.State.FINISHED)
            .flatMap(listings::of);
    Optional<MatchRow> row = finished.map(ListedReplay::row);
    return new PracticeAnswer(
        match.id(),
        match.owner(),
        Instant.ofEpochMilli(match.at()),
        Long.toString(asked.seed()),
        asked.parameters(),
        asked.players(),
        match.state(),
        match.state() == Practice.State.QUEUED ? Math.max(0, order.indexOf(match.id())) : null,
        classroom
            .practice()
            .fileOf(match.id())
            .map(any -> classroom.folder().nameOf(file))
            .orElse(null),
        row.map(MatchRow::start).map(MatchRow.Start::seats).orElse(null),
        row.map(MatchRow::result).map(MatchRow.Result::scores).orElse(null),
        row.map(MatchRow::result).map(MatchRow.Result::faults).orElse(null),
        match.problem(),
        RemarkRoutes.shown(finished, Authentication.callerOf(context)));
  }
}
