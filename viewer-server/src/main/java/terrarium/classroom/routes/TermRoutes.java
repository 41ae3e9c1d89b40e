package terrarium.classroom.routes;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.sql.Rows;
import terrarium.classroom.api.CorrectionAnswer;
import terrarium.classroom.api.TermAnswer;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.Corrections;
import terrarium.classroom.store.Enrolment;
import terrarium.classroom.work.Classroom;
import terrarium.export.RecordMembers;

/** The routes about the whole term: its groups, its results and its corrections. */
record TermRoutes(Classroom classroom) {
  void addTo(RouteTable routes) {
    routes.post("/api/groups/{group}/key", Access.INSTRUCTOR, this::newKey);
    routes.delete("/api/groups/{group}", Access.INSTRUCTOR, this::remove);
    routes.get("/api/term", Access.MEMBERS, context -> Bodies.send(context, termFor(context)));
    routes.get("/api/term.csv", Access.MEMBERS, this::sendCsv);
    routes.get("/api/corrections", Access.MEMBERS, this::sendCorrections);
  }

  /** With {@code new=true} the group must be a new one, so that nobody loses a key by a slip. */
  private void newKey(Context context) {
    String name = context.pathParam("group").strip();
    Accounts accounts = new Accounts(classroom.database());
    if (!Bodies.query(context, "new").equals("true")) {
      accounts.group(name);
    } else if (accounts.named(name).isPresent()) {
      throw new ConflictResponse("The name " + name + " is taken.");
    }
    Bodies.send(
        context,
        Enrolment.newKey(
            classroom.folder(), classroom.database(), classroom.options().games(), name));
  }

  private void remove(Context context) {
    Enrolment.remove(classroom.database(), context.pathParam("group"));
    context.status(HttpStatus.NO_CONTENT);
  }

  private TermAnswer termFor(Context context) {
    return new RoundResults(classroom, Authentication.callerOf(context)).term();
  }

  private void sendCsv(Context context) throws IOException {
    TermAnswer term = termFor(context);
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    term.results()
        .forEach(
            (group, results) -> {
              Map<String, @Nullable Object> row = new LinkedHashMap<>(Map.of("group", group));
              for (String round : term.rounds()) {
                TermAnswer.Result result =
                    results.getOrDefault(
                        round, new TermAnswer.Result(null, "did not play", null, null));
                RecordMembers.of(result).forEach((key, value) -> row.put(round + " " + key, value));
              }
              rows.add(row);
            });
    Rows.of(rows).writeCsv(Bodies.download(context, "text/csv; charset=utf-8", "term.csv"));
  }

  private void sendCorrections(Context context) {
    classroom.allowances().copyFromFile();
    Bodies.send(
        context,
        new Corrections(classroom.database())
            .visibleTo(Authentication.callerOf(context)).stream()
                .map(
                    each ->
                        new CorrectionAnswer(
                            Instant.ofEpochMilli(each.at()),
                            each.author(),
                            each.round(),
                            each.owner(),
                            each.text()))
                .toList());
  }
}
