package terrarium.classroom.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.NotFoundResponse;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import terrarium.classroom.work.PublishedRounds;
import terrarium.server.PublicTournament;
import terrarium.tournament.plan.Plan.PlannedMatch;
import terrarium.tournament.run.TournamentFolder;
import tools.jackson.databind.json.JsonMapper;

/** A published round as one zip, which holds the folder that {@code class download round} makes. */
record RoundArchiveRoute(PublishedRounds published) {
  void addTo(RouteTable routes) {
    routes.get("/api/rounds/{round}/results.zip", Access.GROUPS, this::send);
  }

  private void send(Context context) throws IOException {
    String name = context.pathParam("round");
    PublicTournament round =
        published.all().stream()
            .filter(each -> each.name().equals("rounds/" + name))
            .findFirst()
            .orElseThrow(() -> new NotFoundResponse("No round of that name has results to show."));
    OutputStream out = Bodies.download(context, "application/zip", name + ".zip");
    if (!context.method().equals(HandlerType.HEAD)) {
      write(
          round, new TournamentFolder(Path.of(name)), Authentication.callerOf(context).name(), out);
    }
  }

  private void write(
      PublicTournament round, TournamentFolder folder, String group, OutputStream out)
      throws IOException {
    // Closing it after a failure would make a valid zip of the part that was written.
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.setLevel(Deflater.NO_COMPRESSION);
    begin(folder.planFile(), zip);
    zip.write(JsonMapper.shared().writeValueAsBytes(round.plan()));
    for (PlannedMatch match : round.plan().matches().toList()) {
      String replay = round.nameOf(match);
      if (round.isLost(match)) {
        begin(folder.failureOf(match), zip);
        zip.write(PublicTournament.LOST.getBytes(UTF_8));
      } else if (round.originalOf(replay).isPresent()) {
        begin(folder.replayOf(match), zip);
        Files.copy(
            published
                .copyOf(replay, group)
                .orElseThrow(() -> new ConflictResponse("The round is no longer published.")),
            zip);
      }
    }
    zip.close();
  }

  private static void begin(Path file, ZipOutputStream zip) throws IOException {
    zip.putNextEntry(new ZipEntry(file.toString().replace(File.separatorChar, '/')));
  }
}
