package terrarium.scaffold;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.files.Locations;
import terrarium.host.files.ScratchFolder;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;

/** A new player's folder, made from its game's starter and the templates that all games share. */
public final class PlayerProject {
  private static final long SEED = 1;
  private static final String GOLDEN = "regression/first" + Replay.SUFFIX;

  private final Games games;
  private final Game<?, ?> game;
  private final ProjectFolder folder;
  private final Consumer<String> warnings;

  public PlayerProject(Games games, Game<?, ?> game, Path folder, Consumer<String> warnings) {
    this.warnings = warnings;
    this.games = games;
    this.game = game;
    this.folder = new ProjectFolder(folder);
  }

  /** Writes the player, and returns the file to edit. */
  public Path write(String language) throws IOException {
    TextFile starter =
        games
            .starter(game, language)
            .or(
                () ->
                    language.equals("python")
                        ? Optional.of(TextFile.resource(PlayerProject.class, "idle.py.txt"))
                        : Optional.empty())
            .orElseThrow(
                () ->
                    new InputException(
                        game.name() + " has no starter in " + language + "; try java or python"));

    return switch (language) {
      case "java" -> writeJava(starter);
      case "python" -> writePython(starter);
      case "scheme" -> writeScheme(starter);
      default -> throw new InputException("there is no template for " + language);
    };
  }

  private Path writePython(TextFile starter) throws IOException {
    PythonTypes types = new PythonTypes(game);
    // A game from before these types has a starter without them.
    String decide =
        starter
            .text()
            .replace(
                "(view: Json, seat: Seat) -> Json | None",
                "(view: View, seat: Seat) -> Action | None");
    String used =
        types.names().stream()
            .filter(
                name ->
                    Pattern.compile("(: |-> |\\[)" + Pattern.quote(name) + "\\b")
                        .matcher(decide)
                        .find())
            .collect(joining(", "));
    folder.save("game_types.py", template("game_types.py") + "\n" + types.text());
    folder.save("seat.py", TextFile.resource(PlayerProject.class, "seat.py").text());
    folder.save(".gitignore", "__pycache__/\nreplays/\n");
    String script = template("player.py");
    for (String module : List.of("math", "random")) {
      script =
          decide.contains(module + ".") ? script : script.replace("import " + module + "\n", "");
    }
    Path player =
        folder.save(
            "player.py",
            script
                .replace("@types@", used.isEmpty() ? "Action, View" : used)
                .replace("@starter@", decide)
                .replace(
                    "import Seat, play",
                    decide.contains("Json") ? "import Json, Seat, play" : "import Seat, play"));
    folder.save(
        "test_player.py",
        template("test_player.py")
            .replace(
                "@assertion@",
                starter.name().startsWith("idle") ? "assertIsNone" : "assertIsNotNone"));
    writeTestSetUp("python3 -m unittest");
    recordIfItRuns();
    return player;
  }

  private Path writeScheme(TextFile starter) throws IOException {
    Path player = folder.save("main.scm", starter.text());
    folder.save(".gitignore", "replays/\n");
    writeTestSetUp(
        "sudo apt-get update && sudo apt-get install --yes guile-3.0",
        "$TERRARIUM test regression --seat me=. --no-worse --check checks");
    recordIfItRuns();
    return player;
  }

  /** A check, git's attributes, and a workflow that runs these commands. */
  private void writeTestSetUp(String... commands) throws IOException {
    folder.save("checks/no-faults.sql", template("no-faults.sql"));
    folder.save(".gitattributes", template("gitattributes"));
    folder.save(
        ".github/workflows/test.yml",
        template("workflow.yml").replace("@test@\n", String.join("\n", commands).indent(10)));
  }

  /** A player is worth having even before its language is installed. */
  private void recordIfItRuns() throws IOException {
    try {
      record(
          new Host(games)
              .resolve(game, new PlayerSpec("me", folder.path().toAbsolutePath().toString())));
    } catch (InputException e) {
      warnings.accept(
          "there is no "
              + GOLDEN
              + " for the tests, since the player cannot run yet: "
              + e.getMessage());
    }
  }

  private void record(Entrant me) throws IOException {
    try (Match match = Match.start(game, Setup.of(game, games.trial(game), SEED, 1), List.of(me));
        OutputFile file = new OutputFile(folder.path().resolve(GOLDEN))) {
      ReplayWriter.record(match, Header.of(match), NoteSource.NONE, file.stream());
      file.commit();
    }
  }

  private Path writeJava(TextFile starter) throws IOException {
    Entrant me = compiled(starter);
    Map<String, String> parameters = new TreeMap<>(games.trial(game));
    String listed =
        parameters.entrySet().stream()
            .map(entry -> "\"" + entry.getKey() + "\", \"" + entry.getValue() + "\"")
            .collect(joining(", "));
    Path player = folder.save("src/main/java/MyPlayer.java", starter.text());
    folder.save(
        "src/test/java/MyPlayerTest.java",
        template("MyPlayerTest.java").replace("@parameters@", listed));
    folder.save("pom.xml", template("pom.xml").replace("@libraries@\n", copyLibraries()));
    folder.save(".gitignore", template("gitignore"));

    writeTestSetUp(
        "$TERRARIUM new-player " + game.name() + " \"$RUNNER_TEMP/fresh\"",
        "cp -r \"$RUNNER_TEMP/fresh/lib\" .",
        "mvn --batch-mode test");
    record(me);
    return player;
  }

  /**
   * Before anything is written, so that a starter that its game has outgrown leaves nothing behind.
   */
  private Entrant compiled(TextFile starter) throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path source = Files.createDirectory(scratch.path().resolve("me"));
      Files.writeString(source.resolve("MyPlayer.java"), starter.text());
      return new Host(games).resolve(game, new PlayerSpec("me", source.toString()));
    } catch (InputException e) {
      throw new InputException(
          "mend " + starter.name() + " in the jar of " + game.name() + ": " + e.getMessage(), e);
    }
  }

  private String copyLibraries() throws IOException {
    PlayerLibrary.write(folder.path().resolve("lib"));
    Path gameJar = Locations.homeOf(game.getClass());
    return ProjectFolder.dependency("terrarium")
        + (gameJar.equals(Locations.homeOf(Game.class)) ? "" : folder.addLibrary("game", gameJar));
  }

  private String template(String name) {
    return ProjectFolder.template(name).replace("@game@", game.name());
  }
}
