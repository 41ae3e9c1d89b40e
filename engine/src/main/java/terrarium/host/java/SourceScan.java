package terrarium.host.java;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.java.Compilation.Source;

/** Reads the Java sources in a folder, and works out which class each is for. */
final class SourceScan {
  static final int MAX_DEPTH = 16;

  private static final int MAX_FILES = 5000;
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");
  private static final Pattern TYPE =
      Pattern.compile(
          "\\b(public\\s+(?:final\\s+|abstract\\s+)?)?(?:class|interface|enum|record)\\s+(\\p{javaJavaIdentifierPart}+)\\s*(?:[{<(]|extends|implements|permits)");
  private static final Pattern NOT_THE_PLAYERS =
      Pattern.compile("(^|.*/)(\\.[^/]*|target|build|out|tests?|node_modules|__MACOSX)(/.*|$)");

  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(
          "(?s)\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'|/\\*.*?\\*/|//[^\n]*+");

  private SourceScan() {}

  /** Files that are named after their classes come first, and so win over stray copies. */
  static List<Source> of(Path folder, int depth) throws IOException {
    List<Path> files;
    try (Stream<Path> all =
        Files.find(
            folder,
            depth,
            (file, attributes) -> file.toString().endsWith(".java"),
            FileVisitOption.FOLLOW_LINKS)) {
      files =
          all.filter(
                  file ->
                      !NOT_THE_PLAYERS
                          .matcher(folder.relativize(file).toString().replace('\\', '/'))
                          .matches())
              .limit(MAX_FILES + 1)
              .sorted()
              .toList();
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    if (files.size() > MAX_FILES) {
      throw new InputException(
          folder
              + ": it passes the limit of "
              + MAX_FILES
              + " source files; name the player's own folder");
    }
    List<Source> sources = new ArrayList<>();
    for (Path file : files) {
      try {
        sources.add(read(TextFile.read(file)));
      } catch (InputException ignored) {
        // If the player needs this file, the compiler will say which class it cannot find.
      }
    }
    sources.sort(Comparator.comparing(SourceScan::isMisnamed));
    return sources;
  }

  /** A file is for the class that it is named after, or else for its public or first one. */
  static Source read(TextFile file) {
    String code = codeOf(file);
    Matcher declared = PACKAGE.matcher(code);
    String named = fileNameOf(file).replaceFirst("\\..*", "");
    List<String> types =
        TYPE.matcher(code)
            .results()
            .sorted(Comparator.comparing(type -> type.group(1) == null))
            .map(type -> type.group(2))
            .toList();
    boolean isAsNamed = types.isEmpty() || types.contains(named);
    return new Source(
        (declared.find() ? declared.group(1) + "." : "") + (isAsNamed ? named : types.get(0)),
        file);
  }

  /** Such as {@code MyPlayer (1).java}. */
  static boolean isMisnamed(Source source) {
    return !fileNameOf(source.file())
        .equals(source.className().replaceFirst(".*\\.", "") + ".java");
  }

  static String codeOf(TextFile file) {
    return COMMENT.matcher(file.text()).replaceAll(" ");
  }

  /** Refuses a source whose code, as opposed to its comments, was not saved as UTF-8. */
  static void requireUtf8(TextFile file) {
    String code =
        LITERAL_OR_COMMENT
            .matcher(file.text())
            .replaceAll(
                token ->
                    token.group().startsWith("/") ? token.group().replaceAll("[^\n]", "") : "$0");
    TextFile.requireUtf8(file.name(), 1, code);
  }

  private static String fileNameOf(TextFile file) {
    return String.valueOf(Path.of(file.name()).getFileName());
  }
}
