package terrarium.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.replay.OutputFile;

/** A new folder that is filled from templates. */
record ProjectFolder(Path path) {
  ProjectFolder {
    if (Files.exists(path)
        && (!Files.isDirectory(path) || requireNonNull(path.toFile().list()).length > 0)) {
      throw new InputException(path + ": it exists and is not an empty folder; name a new one");
    }
  }

  static String template(String name) {
    return TextFile.resource(ProjectFolder.class, name + ".txt").text();
  }

  Path save(String name, String text) throws IOException {
    return OutputFile.write(path.resolve(name), text.getBytes(UTF_8));
  }

  /**
   * Copies a jar into {@code lib}, so that the project builds on any machine.
   *
   * @return its entry for the project's pom
   */
  String addLibrary(String name, Path jar) throws IOException {
    Files.copy(jar, Files.createDirectories(path.resolve("lib")).resolve(name + ".jar"));
    return dependency(name);
  }

  /** The pom's entry for a jar in {@code lib}. */
  static String dependency(String name) {
    return template("library.xml").replace("@library@", name);
  }
}
