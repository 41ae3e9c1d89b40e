package terrarium.games.garden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import terrarium.game.InputException;
import terrarium.game.Interpreter;
import terrarium.host.files.FolderListing;
import terrarium.host.files.NoPlayerException;
import terrarium.host.files.ResourceFolder;
import terrarium.host.python.PythonEntry;
import terrarium.host.python.PythonPlayer;

/** Finds a Python gardener of the 2025 course, and makes the command that runs it. */
final class CourseGardener {
  private static final String ENTRY = "gardener.py";
  private static final Pattern USES_THE_COURSE =
      Pattern.compile("(?m)^\\W*from\\s+core\\.gardener\\s+import");
  private static final Pattern REPLY_KEY = Pattern.compile("[\"']action[\"']|\\baction=");
  private static final List<String> HOST =
      List.of(
          "terrarium_main.py",
          "terrarium_imports.py",
          "terrarium_protocol.py",
          "terrarium_seeds.py",
          "terrarium_stock.py",
          "core/__init__.py",
          "core/engine.py",
          "core/garden.py",
          "core/gardener.py",
          "core/micronutrients.py",
          "core/point.py",
          "core/plants/__init__.py",
          "core/plants/plant.py",
          "core/plants/plant_variety.py",
          "core/plants/species.py");

  private CourseGardener() {}

  static Optional<Interpreter> interpreterFor(Path path) {
    return (Files.isDirectory(path)
            ? entryIn(path)
            : Optional.of(path).filter(CourseGardener::isOne))
        .map(CourseGardener::running);
  }

  private static Optional<Path> entryIn(Path folder) {
    List<Path> scripts = FolderListing.ofEnding(folder, ".py");
    if (scripts.stream().anyMatch(CourseGardener::speaksTheProtocol)) {
      return Optional.empty();
    }
    if (Files.isRegularFile(folder.resolve(ENTRY))
        && scripts.stream().anyMatch(CourseGardener::isOne)) {
      return Optional.of(folder.resolve(ENTRY));
    }
    List<Path> entries =
        scripts.stream().filter(file -> file.endsWith(ENTRY) && isOne(file)).toList();
    if (entries.size() > 1) {
      throw new NoPlayerException(
          folder
              + ": it holds several gardeners ("
              + entries.stream()
                  .map(file -> String.valueOf(file.getParent()))
                  .collect(joining(", "))
              + "); give one's folder as the player");
    }
    return entries.stream().findFirst();
  }

  private static boolean isOne(Path file) {
    if (!PythonEntry.isScript(file) || !Files.isRegularFile(file) || speaksTheProtocol(file)) {
      return false;
    }
    String text = textOf(file);
    return USES_THE_COURSE.matcher(text).find()
        || (file.endsWith(ENTRY)
            && text.contains("cultivate_garden")
            && !text.contains("abstractmethod"));
  }

  /** Such a script is the player, even if it only wraps a course's gardener. */
  private static boolean speaksTheProtocol(Path script) {
    String text = textOf(script);
    return PythonEntry.readsInput(text) && REPLY_KEY.matcher(text).find();
  }

  /** Only ASCII is looked for, so any encoding will do. */
  private static String textOf(Path script) {
    try {
      return Files.readString(script, ISO_8859_1);
    } catch (IOException e) {
      throw InputException.unreadable(script, e);
    }
  }

  private static Interpreter running(Path source) {
    Path host = ResourceFolder.unpack(Garden.class, "course", HOST);
    List<String> command = new ArrayList<>(PythonPlayer.of(source).python());
    command.addAll(
        List.of(
            "-B",
            host.resolve(HOST.get(0)).toString(),
            source.toAbsolutePath().normalize().toString()));
    return new Interpreter(command, "install Python 3.9 or later", List.of(host));
  }
}
