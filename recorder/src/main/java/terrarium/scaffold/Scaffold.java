package terrarium.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.game.TextFile;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.files.Locations;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.replay.ReplayWriter;

/** A new player's folder, made from its game's starter and the templates that all games share. */
public final class Scaffold {
  private static final long SEED = 1;

  private final Games games;
  private final Game<?, ?> game;
  private final Path folder;

  public Scaffold(Games games, Game<?, ?> game, Path folder) {
    this.games = games;
    this.game = game;
    this.folder = folder;
  }

  /** Writes the player, and returns the file to edit. */
  public Path write(String language) throws IOException {
    TextFile starter =
        games
            .starter(game, language)
            .orElseThrow(
                () ->
                    new InputException(
                        game.name() + " has no starter in " + language + "; try java or python"));
    if (Files.exists(folder)
        && (!Files.isDirectory(folder) || requireNonNull(folder.toFile().list()).length > 0)) {
      throw new InputException(folder + ": it exists and is not an empty folder; name a new one");
    }
    return switch (language) {
      case "java" -> writeJava(starter);
      case "python" ->
          save("player.py", template("player.py").replace("@starter@", starter.text()));
      case "scheme" -> save("main.scm", starter.text());
      default -> throw new InputException("there is no template for " + language);
    };
  }

  private Path writeJava(TextFile starter) throws IOException {
    Map<String, String> parameters = new TreeMap<>(games.trial(game));
    String listed =
        parameters.entrySet().stream()
            .map(entry -> "\"" + entry.getKey() + "\", \"" + entry.getValue() + "\"")
            .collect(joining(", "));
    Path player = save("src/main/java/MyPlayer.java", starter.text());
    save(
        "src/test/java/MyPlayerTest.java",
        template("MyPlayerTest.java").replace("@parameters@", listed));
    save("pom.xml", template("pom.xml").replace("@libraries@\n", copyLibraries()));
    save(".gitignore", "target/\nreplays/\n");
    List<Entrant> me =
        List.of(
            new Host(games)
                .resolve(game, new PlayerSpec("me", folder.toAbsolutePath().toString())));
    try (Match match = Match.start(game, Setup.of(game, parameters, SEED, 1), me);
        OutputFile file = new OutputFile(folder.resolve("regression/first" + Replay.SUFFIX))) {
      ReplayWriter.record(match, Header.of(match), NoteSource.NONE, file.stream());
      file.commit();
    }
    return player;
  }

  /** The project carries its own copy of Terrarium, so it builds on any machine. */
  private String copyLibraries() throws IOException {
    Map<Path, String> names = new LinkedHashMap<>();
    names.put(Locations.homeOf(Game.class), "terrarium");
    names.putIfAbsent(Locations.homeOf(game.getClass()), "game");
    StringBuilder dependencies = new StringBuilder();
    for (Map.Entry<Path, String> library : names.entrySet()) {
      Files.copy(
          library.getKey(),
          Files.createDirectories(folder.resolve("lib")).resolve(library.getValue() + ".jar"));
      dependencies.append(template("library.xml").replace("@library@", library.getValue()));
    }
    return dependencies.toString();
  }

  private String template(String name) {
    return TextFile.resource(Scaffold.class, name + ".txt").text().replace("@game@", game.name());
  }

  private Path save(String name, String text) throws IOException {
    return OutputFile.write(folder.resolve(name), text.getBytes(UTF_8));
  }
}
