package terrarium.cli.snapshot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import terrarium.cli.FrozenFiles;
import terrarium.cli.Run;
import terrarium.cli.classroom.Caller;
import terrarium.cli.classroom.ServedClass;
import terrarium.game.Games;
import terrarium.server.ViewerServer;

/** What the two servers answer, and the files that a static site holds in their place. */
final class Routes {
  private static final List<String> OF_VIEWER =
      List.of(
          "/terrarium.js",
          "/terrarium.d.ts",
          "/replays/thin.replay.zst",
          "/api/library",
          "/api/decision?replay=thin.replay.zst&tick=1&seat=0",
          "/api/verify?replay=fork.replay.zst",
          "/api/verify?replay=fork.replay.zst&version=old",
          "/api/diff?replay=thin.replay.zst&compare=fork.replay.zst");
  private static final List<String> OF_TOURNAMENT =
      List.of(
          "standings",
          "summary",
          "rows-0",
          "rows-0?version=old",
          "picture-overview",
          "picture-matches",
          "picture-scores",
          "picture-pairs",
          "picture-faults",
          "picture-worst",
          "picture-maps",
          "picture-map-0",
          "picture-map-0-0");
  private static final List<String> OF_CLASS =
      List.of(
          "class",
          "handins",
          "handins/ann/2",
          "handins/ann/2/files",
          "handins.zip",
          "practice",
          "practice/1",
          "shares",
          "shares/1",
          "rounds/one/standings.csv",
          "rounds/one/plan.json");

  private Routes() {}

  static void describeViewer(Snapshot snapshot, Path folder) throws IOException {
    Path served = FrozenFiles.copy(FrozenFiles.RELEASE_1, folder);
    Files.writeString(served.resolve("unreadable.replay.zst"), "not a replay");
    try (ViewerServer server =
        new ViewerServer(
            List.of(served),
            Games.installed(),
            new ViewerServer.Address(ViewerServer.LOOPBACK, 0, false))) {
      Caller caller = new Caller(server.url(), Map.of());
      OF_VIEWER.forEach(path -> add(snapshot, "view: GET " + path, caller.send("GET " + path)));
      for (String name : OF_TOURNAMENT) {
        for (String tournament : List.of("sampled", "round-robin")) {
          add(
              snapshot,
              "view: GET /api/tournament/FOLDER/" + name,
              caller.send("GET /api/tournament/" + tournament + "/results/" + name));
        }
      }
    }
    Path site = folder.resolve("site");
    Run.of("export %s --format html -o %s", served.resolve("round-robin/results"), site)
        .succeeded();
    FrozenFiles.namesIn(site).forEach(name -> snapshot.add("export DIR --format html", name));
  }

  static void describeClass(Snapshot snapshot, Path folder) throws IOException {
    try (ServedClass room = ServedClass.frozen(folder)) {
      room.routes().stream()
          .filter(route -> route.contains(" /"))
          .forEach(route -> snapshot.add("class serve", route));
      for (String who : List.of("ann", "instructor")) {
        for (String path : OF_CLASS) {
          add(snapshot, "class serve: GET /api/" + path, room.as(who).send("GET /api/" + path));
        }
      }
      room.run("ann", "class status --json")
          .json()
          .propertyNames()
          .forEach(key -> snapshot.add("class status --json", "." + key));
    }
  }

  private static void add(Snapshot snapshot, String heading, Caller.Answer answer) {
    String type = answer.header("Content-Type").split(";", 2)[0];
    snapshot.add(heading, "status", answer.status() + " " + type);
    if (type.equals("application/json")) {
      snapshot.addKeys(heading, answer.json());
    } else if (type.equals("text/csv")) {
      snapshot.add(heading, "columns", answer.text().lines().findFirst().orElseThrow());
    }
  }
}
