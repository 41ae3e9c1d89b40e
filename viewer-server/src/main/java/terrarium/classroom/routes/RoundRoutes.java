package terrarium.classroom.routes;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.sql.Rows;
import terrarium.classroom.ClassFile;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.Allowances;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.work.Classroom;
import terrarium.classroom.work.RoundFreezer;
import terrarium.export.SharedTournament;
import terrarium.game.InputException;
import terrarium.tournament.plan.Plan;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.databind.json.JsonMapper;

/** The routes under {@code /api/rounds}. */
record RoundRoutes(Classroom classroom, Rounds rounds) {
  private static final String ROUND = "/api/rounds/{round}/";

  private static final Pattern VERSION = Pattern.compile("([^@]+)@(\\d{1,9})");

  void addTo(RouteTable routes) {
    for (Round.Step step : Round.Step.values()) {
      routes.post(
          ROUND + step.name().toLowerCase(Locale.ROOT),
          Access.INSTRUCTOR,
          context -> take(step, context));
    }
    routes.get(ROUND + "preview", Access.INSTRUCTOR, this::sendPreview);
    routes.post(
        ROUND + "extensions/{group}",
        Access.INSTRUCTOR,
        context -> extend(context, untilIn(context)));
    routes.delete(
        ROUND + "extensions/{group}", Access.INSTRUCTOR, context -> extend(context, null));
    routes.post(
        ROUND + "late/{group}/{version}",
        Access.INSTRUCTOR,
        context -> letIn(context, Bodies.number(context, "version")));
    routes.delete(ROUND + "late/{group}", Access.INSTRUCTOR, context -> letIn(context, null));
    routes.get(ROUND + "standings.csv", Access.MEMBERS, this::sendStandings);
    routes.get(ROUND + "plan.json", Access.MEMBERS, this::sendPlan);
  }

  private void take(Round.Step step, Context context) throws InterruptedException {
    classroom
        .rounds()
        .take(step, context.pathParam("round"), wantsLate(context), versionsLetIn(context));
    if (step == Round.Step.PUBLISH) {
      // The instructor waits while the results are read, so that no group has to.
      classroom.published().all().forEach(published -> published.answer("standings"));
    }
    context.status(HttpStatus.NO_CONTENT);
  }

  private static boolean wantsLate(Context context) {
    return Bodies.query(context, "late").equals("true");
  }

  private Map<String, Integer> versionsLetIn(Context context) {
    Map<String, Integer> versions = new TreeMap<>();
    for (String typed : context.queryParams("let-in")) {
      Matcher parts = VERSION.matcher(typed);
      if (!parts.matches()) {
        throw new InputException(
            "Name each version to let in by itself, such as ann@2, and not '" + typed + "'.");
      }
      versions.put(
          new Accounts(classroom.database()).group(parts.group(1)),
          Integer.parseInt(parts.group(2)));
    }
    return versions;
  }

  private void sendPreview(Context context) throws InterruptedException {
    String name = context.pathParam("round");
    RoundFreezer.Preview preview =
        classroom.rounds().preview(name, wantsLate(context), versionsLetIn(context));
    Instant last =
        Stream.concat(
                classroom.file().get().round(name).map(ClassFile.Round::deadline).stream(),
                new Allowances(classroom.database())
                    .extensionsIn(name).values().stream().map(Instant::ofEpochMilli))
            .max(Comparator.naturalOrder())
            .orElse(null);
    Bodies.send(context, PreviewText.of(preview, last));
  }

  private static Instant untilIn(Context context) {
    try {
      return Instant.ofEpochMilli(Instant.parse(Bodies.query(context, "until")).toEpochMilli());
    } catch (DateTimeException | ArithmeticException e) {
      throw new InputException("Give the new deadline as until=2027-01-15T16:00:00Z.", e);
    }
  }

  private void extend(Context context, @Nullable Instant until) {
    classroom.allowances().extend(context.pathParam("round"), groupIn(context), until);
    context.status(HttpStatus.NO_CONTENT);
  }

  private void letIn(Context context, @Nullable Integer version) {
    classroom.allowances().letIn(context.pathParam("round"), groupIn(context), version);
    context.status(HttpStatus.NO_CONTENT);
  }

  private String groupIn(Context context) {
    return new Accounts(classroom.database()).group(context.pathParam("group"));
  }

  private Round visibleRound(Context context) {
    return rounds
        .find(context.pathParam("round"))
        .filter(
            found ->
                Authentication.callerOf(context).isInstructor()
                    || found.state() == Round.State.PUBLISHED)
        .filter(classroom.rounds()::hasResults)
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
    if (!round.isPlayed()) {
      throw new ConflictResponse(
          round.name() + " has not been played to its end, and a spreadsheet would not say so.");
    }
    Rows.of(new RoundResults(classroom, Authentication.callerOf(context)).rowsOf(round))
        .writeCsv(
            Bodies.download(context, "text/csv; charset=utf-8", round.name() + "-standings.csv"));
  }
}
