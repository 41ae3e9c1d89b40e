package terrarium.cli.promises;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import terrarium.cli.Run;
import terrarium.cli.classroom.Caller;
import terrarium.cli.classroom.ServedClass;

/** What a class's routes answer to a group and to the instructor, and what its commands print. */
final class ClassPromises {
  private static final List<String> PATHS =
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

  private ClassPromises() {}

  static void describe(Promises promises, Path folder) throws IOException {
    try (ServedClass room = ServedClass.frozen(folder)) {
      room.routes().stream()
          .filter(route -> route.contains(" /"))
          .forEach(route -> promises.offer("class serve", route));
      for (String who : List.of("ann", "instructor")) {
        for (String path : PATHS) {
          String subject = "GET /api/" + path + " as " + who;
          Caller.Answer answer = room.as(who).send("GET /api/" + path);
          promises.offer(subject, "status " + answer.status());
          if (answer.header("Content-Type").startsWith("application/json")) {
            promises.offerKeys(subject, answer.json());
          } else if (path.endsWith(".csv")) {
            Stream.of(answer.text().lines().findFirst().orElseThrow().split(",", -1))
                .forEach(column -> promises.offer(subject, "column " + column));
          }
        }
      }
      promises.offerKeys("class status --json", room.run("ann", "class status --json").json());
    }
    Path made = folder.resolve("made");
    promises.offerKeys(
        "class init --json", Run.of("class init %s --game lunch --groups a --json", made).json());
    promises.offerKeys("class key --json", Run.of("class key %s b --json", made).json());
  }
}
