package terrarium.tournament.plan;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.host.Host;
import terrarium.host.files.Archive;
import terrarium.host.files.FileNames;
import terrarium.host.files.GitRevision;

/**
 * Expands patterns as a shell would: a part of the path at a time, skipping hidden files and
 * __MACOSX.
 */
public final class Globs {
  private Globs() {}

  public static boolean isGlob(Path base, String text) {
    return text.matches(".*[*?\\[{].*")
        && !Host.isProgram(text)
        && !GitRevision.isOne(text)
        && !isLiteral(
            new File(text).isAbsolute()
                ? new File(text)
                : new File(base.toFile().getAbsoluteFile(), text));
  }

  /** A path that exists, or that leads into a file, which can only be an archive. */
  private static boolean isLiteral(File path) {
    return path.exists()
        || Stream.iterate(path, Objects::nonNull, File::getParentFile).anyMatch(File::isFile);
  }

  static List<String> expand(Path base, YamlNode pattern) {
    return expand(base, pattern.text(), pattern::error, "paths are relative to this file");
  }

  /** The matches, without an archive that lies beside a match of its own name. */
  static List<String> players(Path base, YamlNode pattern, Consumer<String> warnings) {
    List<String> matches = expand(base, pattern);
    List<String> players = new ArrayList<>();
    for (String match : matches) {
      Path path = Path.of(match);
      String unpacked = path.resolveSibling(Archive.nameWithoutEnding(path)).toString();
      if (Archive.isOne(base.resolve(path)) && matches.contains(unpacked)) {
        warnings.accept("left out " + match + ", and took " + unpacked + " for its unpacked copy");
      } else {
        players.add(match);
      }
    }
    return players;
  }

  /** The matches in order of name, as paths from the base. */
  public static List<String> expand(Path base, String text) {
    return expand(base, text, InputException::new, "check the path");
  }

  private static List<String> expand(
      Path base, String text, Function<String, InputException> error, String fix) {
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
    } catch (InvalidPathException e) {
      throw error.apply(FileNames.withLocaleFix(String.valueOf(e.getMessage())));
    } catch (IllegalArgumentException e) {
      throw error.apply(text + " is not a valid pattern");
    }
    List<String> paths =
        found.stream()
            .filter(path -> Files.exists(base.resolve(path)))
            .map(Path::toString)
            .toList();
    if (paths.isEmpty()) {
      throw error.apply("nothing matches " + text + "; " + fix);
    }
    return paths;
  }

  private static Stream<Path> matches(Path base, Path folder, String part) {
    PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + part);
    return Stream.of(
            Objects.requireNonNullElse(
                base.resolve(folder).toAbsolutePath().toFile().list(), new String[0]))
        .filter(
            name ->
                !name.startsWith(".") && !name.equals("__MACOSX") && matcher.matches(Path.of(name)))
        .sorted()
        .map(folder::resolve);
  }
}
