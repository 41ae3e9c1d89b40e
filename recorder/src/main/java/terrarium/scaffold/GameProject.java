package terrarium.scaffold;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.files.Locations;
import terrarium.host.files.ScratchFolder;
import terrarium.host.java.Compilation;
import terrarium.replay.OutputFile;
import terrarium.testkit.GoldenReplays;

/**
 * A new game's Maven project: a race, with its players, picture, starters, tests and golden replay.
 */
public final class GameProject {
  private static final List<String> CLASSES =
      List.of("Commands", "Game", "Invariants", "Player", "Players", "Rules", "Schema");

  private final String name;
  private final String className;
  private final String packageName;
  private final ProjectFolder folder;

  public GameProject(Games games, String name, Path folder) {
    if (!name.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
      throw new InputException(
          "'"
              + name
              + "' cannot name a game; use lower-case letters, digits and -, with a letter first, as in sprint");
    }
    if (games.find(name).isPresent()) {
      throw new InputException("there is a game named " + name + " already; choose another name");
    }
    this.name = name;
    className =
        Pattern.compile("(?:^|-)(.)")
            .matcher(name)
            .replaceAll(first -> first.group(1).toUpperCase(Locale.ROOT));
    String word = name.replace("-", "");
    packageName =
        SourceVersion.isName(word) && !word.matches("java|terrarium") ? word : word + "game";
    this.folder = new ProjectFolder(folder);
  }

  /** Writes the project, and returns the file of its rules. */
  public Path write() throws IOException {
    String sources = "src/main/java/" + packageName + "/" + className;
    for (String role : CLASSES) {
      save(sources + role + ".java", role + ".java");
    }
    for (String role : List.of("ContractTest", "RulesTest")) {
      save("src/test/java/" + packageName + "/" + className + role + ".java", role + ".java");
    }
    save("src/main/resources/META-INF/terrarium/" + name + ".js", "drawing.js");
    for (String language : List.of("java", "python")) {
      save(
          "src/main/resources/" + packageName + "/starter." + language + ".txt",
          "starter." + language);
    }
    provide("terrarium.game.Game", "Game");
    provide("terrarium.player.BuiltInPlayers", "Players");
    provide("terrarium.cli.GameCommands", "Commands");
    for (String file : List.of("README.md", "tournament.yaml", "jsconfig.json")) {
      save(file, file);
    }
    folder.save(
        "terrarium.d.ts",
        TextFile.resource(GameProject.class, "/terrarium/viewer/terrarium.d.ts").text());
    folder.save(".gitignore", "target/\nreplays/\nlib/\n");
    folder.save(
        "pom.xml",
        filled("pom.xml")
            .replace(
                "@libraries@\n", folder.addLibrary("terrarium", Locations.homeOf(Game.class))));
    recordGoldenReplay();
    return folder.path().resolve(sources + "Rules.java");
  }

  /** So that even a change that is made before the first build is noticed. */
  private void recordGoldenReplay() throws IOException {
    List<Compilation.Source> sources =
        CLASSES.stream()
            .filter(role -> !role.equals("Commands"))
            .map(
                role ->
                    new Compilation.Source(
                        packageName + "." + className + role,
                        new TextFile(className + role + ".java", filled(role + ".java"))))
            .toList();
    List<String> api = List.of(Locations.homeOf(Game.class).toString());
    try (ScratchFolder classes = ScratchFolder.create()) {
      for (Map.Entry<String, byte[]> compiled :
          new Compilation(name, sources, List.of(), api, List.of()).run().entrySet()) {
        OutputFile.write(
            classes.path().resolve(compiled.getKey().replace('.', '/') + ".class"),
            compiled.getValue());
      }
      Games games =
          Games.including(List.of(classes.path(), folder.path().resolve("src/main/resources")));
      new GoldenReplays(games, games.named(name), folder.path().resolve(GoldenReplays.FOLDER))
          .record();
    }
  }

  private void provide(String service, String role) throws IOException {
    folder.save(
        "src/main/resources/META-INF/services/" + service,
        packageName + "." + className + role + "\n");
  }

  private void save(String file, String template) throws IOException {
    folder.save(file, filled(template));
  }

  private String filled(String template) {
    return ProjectFolder.template("game/" + template)
        .replace("@game@", name)
        .replace("@Game@", className)
        .replace("@package@", packageName);
  }
}
