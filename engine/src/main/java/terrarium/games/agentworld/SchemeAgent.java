package terrarium.games.agentworld;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import terrarium.game.Interpreter;
import terrarium.game.TextFile;
import terrarium.host.files.FolderListing;
import terrarium.host.files.NoPlayerException;

/** Finds an agent that is written in Scheme, and makes the command that runs it. */
final class SchemeAgent {
  private static final String MAIN = "main.scm";

  private SchemeAgent() {}

  static Optional<Interpreter> interpreterFor(Path path) {
    return (Files.isDirectory(path) ? mainIn(path) : Optional.of(path))
        .filter(source -> Files.isRegularFile(source) && isScheme(source))
        .map(SchemeAgent::running);
  }

  private static Optional<Path> mainIn(Path folder) {
    if (Files.isRegularFile(folder.resolve(MAIN))) {
      return Optional.of(folder.resolve(MAIN));
    }
    List<Path> sources = FolderListing.ofEnding(folder, ".scm");
    if (sources.isEmpty() || !FolderListing.ofEnding(folder, ".java").isEmpty()) {
      return Optional.empty();
    }
    List<Path> mains = sources.stream().filter(source -> source.endsWith(MAIN)).toList();
    if (mains.size() == 1) {
      return Optional.of(mains.get(0));
    }
    throw new NoPlayerException(
        mains.isEmpty()
            ? folder
                + ": a Scheme agent starts from main.scm, and it has only "
                + listed(sources)
                + "; rename the file that defines choose-action, or give its path as the player"
            : folder
                + ": it holds several Scheme agents ("
                + listed(mains)
                + "); give one's path as the player");
  }

  private static String listed(List<Path> files) {
    return files.stream().map(Path::toString).collect(joining(", "));
  }

  private static boolean isScheme(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".scm");
  }

  private static Interpreter running(Path source) {
    String host =
        "(eval '(begin\n"
            + TextFile.resource(AgentWorld.class, "host.scm").text()
            + ") (make-fresh-user-module))";
    return new Interpreter(
        List.of("guile", "--no-auto-compile", "-c", host, source.toAbsolutePath().toString()),
        "install GNU Guile 3, with 'apt install guile-3.0' or 'brew install guile'",
        List.of());
  }
}
