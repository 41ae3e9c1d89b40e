package terrarium.classroom.routes;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.file.Path;
import terrarium.analysis.Standings;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.work.Classroom;
import terrarium.classroom.work.RoundRuns;
import terrarium.export.SharedTournament;
import terrarium.server.PublicTournament;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.databind.json.JsonMapper;

/** The routes under {@code /api/rounds}. */
record RoundRoutes(Classroom classroom, Rounds rounds) {
  private interface Step {
    void take(Context context, String round) throws InterruptedException;
  }

  void addTo(RouteTable routes) {
    RoundRuns runs = classroom.rounds();
    step(
        routes,
        "freeze",
        (context, round) -> runs.freeze(round, Bodies.query(context, "late").equals("true")));
    step(routes, "stop", (context, round) -> runs.stop(round));
    step(routes, "resume", (context, round) -> runs.resume(round));
    step(routes, "publish", (context, round) -> publish(round));
    step(routes, "unpublish", (context, round) -> runs.unpublish(round));
    routes.get("/api/rounds/{round}/standings.csv", Access.MEMBERS, this::sendStandings);
    routes.get("/api/rounds/{round}/plan.json", Access.MEMBERS, this::sendPlan);
  }

  private static void step(RouteTable routes, String name, Step step) {
    routes.post(
        "/api/rounds/{round}/" + name,
        Access.INSTRUCTOR,
        context -> {
          step.take(context, context.pathParam("round"));
          context.status(HttpStatus.NO_CONTENT);
        });
  }

  /** The instructor waits while the results are read, so that no group has to. */
  private void publish(String round) {
    classroom.rounds().publish(round);
    classroom.published().all().forEach(published -> published.answer("standings"));
  }

  private Round visibleRound(Context context) {
    return rounds
        .find(context.pathParam("round"))
        .filter(
            found ->
                Authentication.callerOf(context).isInstructor()
                    || found.state() == Round.State.PUBLISHED)
        .filter(found -> new TournamentFolder(classroom.folder().round(found.name())).hasPlan())
        .orElseThrow(() -> new NotFoundResponse("No round of that name has results to show."));
  }

  private void sendPlan(Context context) throws IOException {
    Path folder = classroom.folder().round(visibleRound(context).name());
    Plan plan =
        Authentication.callerOf(context).isInstructor()
            ? new TournamentFolder(folder).plan()
            : SharedTournament.forEveryone(folder, classroom.options().games()).plan();
    context.contentType("application/json").result(JsonMapper.shared().writeValueAsBytes(plan));
  }

  private void sendStandings(Context context) throws IOException {
    Round round = visibleRound(context);
    if (round.state() != Round.State.FINISHED && round.state() != Round.State.PUBLISHED) {
      throw new ConflictResponse(
          round.name() + " has not been played to its end, and a spreadsheet would not say so.");
    }
    Path folder = classroom.folder().round(round.name());
    Standings standings =
        classroom.published().all().stream()
            .filter(each -> each.name().equals(classroom.folder().nameOf(folder)))
            .findFirst()
            .map(PublicTournament::standings)
            .orElseGet(() -> Standings.of(new TournamentFolder(folder)));
    StandingsCsv.of(
            standings, rounds.versionsIn(round.name()), new Accounts(classroom.database()).groups())
        .writeCsv(
            Bodies.download(context, "text/csv; charset=utf-8", round.name() + "-standings.csv"));
  }
}
