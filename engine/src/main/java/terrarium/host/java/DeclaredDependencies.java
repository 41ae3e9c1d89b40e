package terrarium.host.java;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.TextFile;

/** Reads which libraries a project's build files ask for, to explain why it does not compile. */
final class DeclaredDependencies {
  /** By the ending of a build file's name. The group is how the library's jar begins. */
  private static final Map<String, Pattern> DECLARATIONS =
      Map.of(
          "pom\\.xml",
          Pattern.compile(
              "(?s)<dependency>(?:(?!</dependency>).)*?<artifactId>\\s*([^<\\s]++)"
                  + "(?!(?:(?!</dependency>).)*?<scope>test)"),
          "build\\.gradle(\\.kts)?",
          Pattern.compile(
              "(?m)^[^/\\n]*\\b(?:implementation|api|compile|compileOnly)[ (]+[\"'][^:\"']+:([^:\"']+)"),
          "\\.classpath",
          Pattern.compile("kind=\"lib\"[^>]*path=\"(?:[^\"]*/)?([^\"/]+)\\.jar\""),
          ".*\\.iml",
          Pattern.compile(
              "type=\"library\"(?![^>]*TEST)[^>]*name=\"(?:[^\":]*: ?[^\":]*:)?([^\":]+)"));

  private DeclaredDependencies() {}

  /** A compiler's report, which begins with the missing libraries if it lacks a package. */
  static InputException explain(InputException failure, Path project, List<Path> jars) {
    String report = String.valueOf(failure.getMessage());
    List<String> missing = report.contains(" does not exist") ? missing(project, jars) : List.of();
    return missing.isEmpty()
        ? failure
        : new InputException(
            "a declared dependency is missing: "
                + String.join(", ", missing)
                + "; no build is run, so put its jar in lib/. "
                + report,
            failure);
  }

  /** Each one that has no jar, as {@code NAME (FILE:LINE)}. */
  private static List<String> missing(Path project, List<Path> jars) {
    List<String> missing = new ArrayList<>();
    for (File file :
        Stream.of(Objects.requireNonNullElse(project.toFile().listFiles(), new File[0]))
            .sorted()
            .toList()) {
      DECLARATIONS.forEach(
          (name, declaration) -> {
            if (file.getName().matches(name)) {
              missing.addAll(missingFrom(file, declaration, jars));
            }
          });
    }
    return missing;
  }

  private static List<String> missingFrom(File file, Pattern declaration, List<Path> jars) {
    List<String> missing = new ArrayList<>();
    try {
      String text = TextFile.read(file.toPath()).text();
      for (Matcher found = declaration.matcher(text); found.find(); ) {
        String library = found.group(1);
        if (!library.startsWith("terrarium")
            && jars.stream()
                .noneMatch(jar -> String.valueOf(jar.getFileName()).startsWith(library))) {
          long line = text.substring(0, found.end(1)).lines().count();
          missing.add(library + " (" + file.getName() + ":" + line + ")");
        }
      }
    } catch (InputException ignored) {
      // The compiler's own message stands.
    }
    return missing;
  }
}
