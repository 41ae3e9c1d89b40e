package terrarium.classroom.client;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that a player's source refers to, without running it. */
final class SourceReferences {
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?m)(?:^|[:;])[ \\t]*(?:from[ \\t]*(\\.*)[ \\t]*([\\w.]*)[ \\t]+)?import\\b[ \\t]*(\\([^)]*\\)|[^;\\n]*)",
          Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern QUOTED =
      Pattern.compile(
          "([\"'])(?:\\./|/)?(\\w[\\w ./-]{0,200})\\1", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern MODULE = Pattern.compile("[\\w.]+", Pattern.UNICODE_CHARACTER_CLASS);

  /** Skipped whole, so that a comment's sign inside it starts none. */
  private static final String STRING = "(%1$s[^%1$s\\\\\\n]*+(?:\\\\.[^%1$s\\\\\\n]*+)*+%1$s)";

  private static final String IN_QUOTES = STRING.formatted('"') + "|" + STRING.formatted('\'');
  private static final Map<String, Pattern> COMMENTS =
      Map.of(
          "java", Pattern.compile(IN_QUOTES + "|//.*|(?s:/\\*.*?\\*/)"),
          "py", Pattern.compile("(?s:\"{3}.*?\"{3}|'{3}.*?'{3})|" + IN_QUOTES + "|#.*"),
          "scm", Pattern.compile(STRING.formatted('"') + "|;.*|(?s:#\\|.*?\\|#)()"));

  private SourceReferences() {}

  /** Python's documentation strings go too. */
  static String withoutComments(String source, String ending) {
    Pattern comments = COMMENTS.get(ending.toLowerCase(Locale.ROOT));
    return comments == null ? source : comments.matcher(source).replaceAll("$1$2");
  }

  /** The files in these folders whose names stand in quotes, as in {@code (load "paths.scm")}. */
  static List<Path> quotedIn(String source, List<Path> folders) {
    return QUOTED
        .matcher(source)
        .results()
        .map(quoted -> quoted.group(2).strip())
        .filter(name -> !name.contains("/.") && !name.contains(" /"))
        .flatMap(name -> folders.stream().map(folder -> folder.resolve(name)))
        .filter(Files::isRegularFile)
        .toList();
  }

  /** The modules that a Python script imports from the folder in which the player runs. */
  static List<Path> importedBy(Path script, String source, Path home) {
    List<Path> found = new ArrayList<>();
    String code = source.replaceAll("\r\n?", "\n").replace("\\\n", " ");
    for (Matcher statement = IMPORT.matcher(code); statement.find(); ) {
      int dots = statement.group(1) == null ? 0 : statement.group(1).length();
      String from = statement.group(2) == null ? "" : statement.group(2);
      for (String item : statement.group(3).split(",", -1)) {
        Matcher name = MODULE.matcher(item);
        List<String> parts =
            Stream.of((from + "." + (name.find() ? name.group() : "")).split("\\.", -1))
                .filter(part -> !part.isEmpty())
                .toList();
        // A course's player names its own folder as a package, as in gardeners.g1.paths.
        int own = parts.indexOf(String.valueOf(home.getFileName()));
        if (dots > 0) {
          addModules(script.resolve("../".repeat(dots)).normalize(), parts, found);
        } else {
          addModules(home, parts, found);
          if (own >= 0) {
            addModules(home, parts.subList(own + 1, parts.size()), found);
          }
        }
      }
    }
    return found.stream().filter(Files::isRegularFile).toList();
  }

  private static void addModules(Path start, List<String> parts, List<Path> found) {
    Path folder = start;
    for (String part : parts) {
      found.add(folder.resolve(part + ".py"));
      folder = folder.resolve(part);
      found.add(folder.resolve("__init__.py"));
    }
  }
}
