package terrarium.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.host.files.ScratchFolder;
import terrarium.host.process.Protocol;

/**
 * Runs the common commands once, so that the JVM can note which classes to keep ready. The launcher
 * calls it after a build, which shortens every later start.
 */
public final class ClassArchiveRun {
  private ClassArchiveRun() {}

  public static void main(String[] args) throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      runCommands(scratch.path());
    }
    System.exit(Status.OK);
  }

  private static void runCommands(Path folder) throws IOException {
    System.setProperty("terrarium.cache", folder.resolve("cache").toString());
    String replay = folder.resolve("a.replay.zst").toString();
    String java = folder.resolve("MyPlayer.java").toString();
    String python = folder.resolve("python").toString();
    Games games = Games.installed();
    Game<?, ?> first = games.all().get(0);
    Files.writeString(Path.of(java), games.starter(first, "java").orElseThrow().text());
    run("new-player", first.name(), python, "--language", "python");
    for (Game<?, ?> game : games.all()) {
      List<String> words = new ArrayList<>(List.of("run", game.name(), "-o", replay));
      games.trial(game).forEach((name, value) -> words.add("--" + name + "=" + value));
      // The second match of the Java player finds it compiled.
      for (String player :
          game.equals(first) ? List.of("champion", java, java, python) : List.of("random")) {
        run(Stream.concat(words.stream(), Stream.of("-p", player)).toList());
      }
    }
    run("verify", replay);
    run("info", replay, "--json");
    Path cup = folder.resolve("cup.json");
    Files.writeString(
        cup,
        Protocol.json(
            Map.of(
                "game", first.name(),
                "players", List.of("random"),
                "lineups", "self-play",
                "params", games.trial(first),
                "seeds", "1..2")));
    run("tournament", cup.toString(), "-o", folder.resolve("cup").toString(), "-j", "1");
  }

  private static void run(String... words) {
    run(List.of(words));
  }

  /** A command that fails, as for want of Python, only leaves its classes out. */
  private static void run(List<String> words) {
    Main.run(System.out, System.err, words.toArray(String[]::new));
  }
}
