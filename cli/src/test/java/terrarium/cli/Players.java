package terrarium.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import terrarium.export.CommandText;
import terrarium.replay.Replay;

/** Writes small Lunch players for tests. */
final class Players {
  private Players() {}

  /** A Java player whose {@code act} runs these statements and then walks east. */
  static Path java(Path folder, String statements, String members) throws IOException {
    return Files.writeString(
        folder.resolve("Subject.java"),
        """
        import java.util.*;
        import java.util.concurrent.*;
        import terrarium.games.lunch.*;
        import terrarium.player.Seat;
        public class Subject implements LunchPlayer {
          Seat seat;
          public void start(Seat seat) { this.seat = seat; }
          public LunchAction act(LunchView view) {
            try { $STATEMENTS } catch (InterruptedException e) { throw new IllegalStateException(e); }
            return LunchAction.moveTo(new Point(50, 0));
          }
          static boolean at(LunchView view, int tick) throws InterruptedException { return view.tick() == tick; }
          $MEMBERS
        }
        """
            .replace("$STATEMENTS", "at(view, 0); " + statements)
            .replace("$MEMBERS", members));
  }

  /** A Python player that runs one statement at tick 3, and otherwise walks east. */
  static String python(Path folder, String atTickThree) throws IOException {
    Run.need("python3");
    Path script =
        Files.writeString(
            folder.resolve("subject.py"),
            """
        import json, os, subprocess, sys, time
        sys.stdin.readline()
        for line in sys.stdin:
            request = json.loads(line)
            reply = {"id": request["id"], "action": {"type": "move", "to": {"x": 50, "y": 0}}}
            if request["view"]["tick"] == 3:
                $STATEMENT
            print(json.dumps(reply), flush=True)
        """
                .replace("$STATEMENT", atTickThree));
    return "exec:python3 " + CommandText.quote(script.toString());
  }

  static String notesOf(Path file, int seat) {
    try (Replay replay = Replay.open(file)) {
      return replay.notes().take(seat, Integer.MAX_VALUE).stream()
          .map(
              entry ->
                  entry.tick()
                      + " "
                      + entry.note().type()
                      + " "
                      + entry.note().text()
                      + entry.note().numbers())
          .collect(joining("\n"));
    }
  }
}
