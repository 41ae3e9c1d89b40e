package terrarium.tournament.plan;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import terrarium.host.Host;

/** Expands patterns as a shell would: a part of the path at a time, skipping hidden files. */
final class Globs {
  private Globs() {}

  static boolean isGlob(Path base, String text) {
    return text.matches(".*[*?\\[{].*")
        && !Host.isProgram(text)
        && !new File(base.toFile().getAbsoluteFile(), text).exists();
  }

  /** The matches in order of name, as paths from the base. */
  static List<String> expand(Path base, YamlNode pattern) {
    String text = pattern.text();
    List<Path> found = List.of(Path.of(text.startsWith("/") ? "/" : ""));
    try {
      for (String part : text.split("/+", -1)) {
        found =
            found.stream()
                .flatMap(
                    folder ->
                        isGlob(base.resolve(folder), part)
                            ? matches(base, folder, part)
                            : Stream.of(folder.resolve(part)))
                .toList();
      }
    } catch (IllegalArgumentException e) {
      throw pattern.error(text + " is not a valid pattern");
    }
    List<String> paths =
        found.stream()
            .filter(path -> Files.exists(base.resolve(path)))
            .map(Path::toString)
            .toList();
    if (paths.isEmpty()) {
      throw pattern.error("nothing matches " + text + "; paths are relative to this file");
    }
    return paths;
  }

  private static Stream<Path> matches(Path base, Path folder, String part) {
    PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + part);
    return Stream.of(
            Objects.requireNonNullElse(
                base.resolve(folder).toAbsolutePath().toFile().list(), new String[0]))
        .filter(name -> !name.startsWith(".") && matcher.matches(Path.of(name)))
        .sorted()
        .map(folder::resolve);
  }
}
