package terrarium.classroom.routes;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import terrarium.classroom.Limits;
import terrarium.classroom.api.HandInAnswer;
import terrarium.classroom.store.Account;
import terrarium.classroom.store.Accounts;
import terrarium.classroom.store.HandIn;
import terrarium.classroom.store.HandIns;
import terrarium.classroom.store.LostFiles;
import terrarium.classroom.store.Round;
import terrarium.classroom.store.Rounds;
import terrarium.classroom.work.Classroom;
import terrarium.classroom.work.HandInRequest;
import terrarium.classroom.work.HandInsArchive;

/** The routes under {@code /api/handins}. */
record HandInRoutes(Classroom classroom, HandIns handIns) {
  void addTo(RouteTable routes) {
    String one = "/api/handins/{group}/{version}";
    routes.get("/api/handins", Access.MEMBERS, this::list);
    routes.post(
        "/api/handins",
        Access.GROUPS,
        context -> receive(context, Authentication.callerOf(context).name()));
    routes.post(
        "/api/handins/{group}",
        Access.INSTRUCTOR,
        context ->
            receive(context, new Accounts(classroom.database()).group(context.pathParam("group"))));
    routes.post(
        one + "/recheck",
        Access.INSTRUCTOR,
        context -> send(context.status(HttpStatus.ACCEPTED), checkAgain(named(context))));
    routes.post("/api/recheck", Access.INSTRUCTOR, this::checkRefusedAgain);
    routes.delete(one, Access.MEMBERS, this::withdraw);
    routes.get(one, Access.MEMBERS, context -> send(context, named(context)));
    routes.get(one + "/files", Access.MEMBERS, this::sendFiles);
    routes.post(one + "/activate", Access.GROUPS, this::activate);
    routes.get("/api/handins.zip", Access.INSTRUCTOR, this::sendAll);
  }

  private void list(Context context) {
    Account caller = Authentication.callerOf(context);
    List<HandIn> listed = handIns.visibleTo(caller);
    Map<String, Integer> active = handIns.active();
    Bodies.send(context, listed.stream().map(handIn -> shown(handIn, active)).toList());
  }

  private void receive(Context context, String owner) throws IOException {
    HandInRequest request =
        HandInRequest.of(
            Bodies.query(context, "name"),
            Bodies.query(context, "entry"),
            context.queryParams("set"));
    HandIn handIn =
        classroom
            .handIns()
            .receive(
                owner,
                Authentication.callerOf(context),
                request,
                Bodies.upload(context, Limits.HAND_IN_BYTES));
    send(context.status(HttpStatus.ACCEPTED), handIn);
  }

  private void activate(Context context) {
    HandIn handIn = named(context);
    classroom.handIns().activate(handIn);
    send(context, handIn);
  }

  private HandIn checkAgain(HandIn handIn) {
    return classroom.checker().checkAgain(handIn.owner(), handIn.version());
  }

  private void checkRefusedAgain(Context context) {
    List<String> groups = new Accounts(classroom.database()).groups();
    Bodies.send(
        context.status(HttpStatus.ACCEPTED),
        handIns.visibleTo(Authentication.callerOf(context)).stream()
            .filter(
                handIn -> handIn.state() == HandIn.State.REFUSED && groups.contains(handIn.owner()))
            .map(handIn -> shown(checkAgain(handIn), Map.of()))
            .toList());
  }

  private void withdraw(Context context) throws IOException, InterruptedException {
    classroom.handIns().withdraw(named(context), Authentication.callerOf(context));
    send(context, named(context));
  }

  private void sendFiles(Context context) throws IOException {
    HandIn handIn = named(context);
    if (!handIn.hasFiles()) {
      throw new NotFoundResponse("It was withdrawn, and its files are deleted.");
    }
    requireWhole(Stream.of(handIn));
    Path archive = classroom.folder().root().resolve(handIn.archive());
    try (InputStream in = Files.newInputStream(archive)) {
      in.transferTo(
          Bodies.download(
              context, "application/octet-stream", handIn.owner() + "-" + archive.getFileName()));
    }
  }

  private void sendAll(Context context) throws IOException {
    String round = Bodies.query(context, "round");
    Map<String, HandIn> byFolder = new TreeMap<>();
    if (round.isEmpty()) {
      handIns.visibleTo(Authentication.callerOf(context)).stream()
          .filter(HandIn::hasFiles)
          .forEach(handIn -> byFolder.put(handIn.owner() + "/" + handIn.version(), handIn));
    } else {
      Rounds rounds = new Rounds(classroom.database());
      if (rounds.find(round).filter(Round::frozen).isEmpty()) {
        throw new NotFoundResponse("No round of that name has been frozen.");
      }
      handIns.of(rounds.versionsIn(round)).forEach(handIn -> byFolder.put(handIn.owner(), handIn));
    }
    requireWhole(byFolder.values().stream());
    HandInsArchive.write(
        classroom.folder(),
        byFolder,
        Bodies.download(
            context, "application/zip", (round.isEmpty() ? "" : round + "-") + "handins.zip"));
  }

  private void requireWhole(Stream<HandIn> wanted) {
    new LostFiles(classroom.folder(), classroom.database()).requireNoneOf(wanted);
  }

  private HandIn named(Context context) {
    return handIns
        .find(context.pathParam("group"), Bodies.number(context, "version"))
        .filter(handIn -> Authentication.callerOf(context).oversees(handIn.owner()))
        .orElseThrow(() -> new NotFoundResponse("There is no such hand-in."));
  }

  private void send(Context context, HandIn handIn) {
    Bodies.send(context, shown(handIn, handIns.active()));
  }

  private static HandInAnswer shown(HandIn handIn, Map<String, Integer> active) {
    boolean isChosen = !handIn.entry().isEmpty() && !handIn.entry().equals(handIn.name());
    return new HandInAnswer(
        handIn.owner(),
        handIn.version(),
        Instant.ofEpochMilli(handIn.at()),
        handIn.name(),
        isChosen ? handIn.entry() : null,
        handIn.settingsMap(),
        handIn.bytes(),
        handIn.state(),
        handIn.report(),
        active.getOrDefault(handIn.owner(), 0) == handIn.version(),
        handIn.hasFiles());
  }
}
