package terrarium.host.python;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import terrarium.game.InputException;
import terrarium.game.TextFile;

/** Chooses the script that starts a folder's Python player. */
public final class PythonEntry {
  private static final Pattern READS_INPUT = Pattern.compile("stdin|input\\(|\\b(open|read)\\(0");
  private static final String TEST = "conftest|test_.*|.*_test";
  private static final Pattern NEVER_AN_ENTRY = Pattern.compile("__init__|setup|" + TEST);

  private final Map<Path, String> scripts = new LinkedHashMap<>();

  private PythonEntry(List<Path> files) {
    for (Path file : files) {
      try {
        if (isScript(file)) {
          scripts.put(file, TextFile.read(file).text());
        }
      } catch (InputException ignored) {
        // If the player needs this file, Python will say what is wrong with it.
      }
    }
  }

  public static boolean isScript(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".py");
  }

  public static boolean readsInput(String source) {
    return READS_INPUT.matcher(source).find();
  }

  /** Whether a script only makes its folder a package, as one beside the groups' folders does. */
  public static boolean marksAPackage(Path script) {
    if (!script.endsWith("__init__.py")) {
      return false;
    }
    String source = TextFile.read(script).text();
    return !readsInput(source) && !source.contains("import");
  }

  /** Empty if no script among the files reads standard input, as a player must. */
  public static Optional<Path> among(List<Path> files, Path folder) {
    return new PythonEntry(files).choose(folder);
  }

  private Optional<Path> choose(Path folder) {
    if (scripts.values().stream().noneMatch(READS_INPUT.asPredicate())) {
      return Optional.empty();
    }
    List<Path> left =
        scripts.keySet().stream()
            .filter(script -> !NEVER_AN_ENTRY.matcher(moduleOf(script)).matches())
            .toList();
    List<Predicate<Path>> preferences =
        List.of(
            script -> moduleOf(script).matches("main|__main__"),
            script -> !isImported(script),
            script -> moduleOf(script).equals("player"),
            script ->
                READS_INPUT.matcher(scripts.getOrDefault(script, "")).find()
                    || scripts.getOrDefault(script, "").contains("__main__"));
    for (Predicate<Path> preference : preferences) {
      List<Path> preferred = left.stream().filter(preference).toList();
      left = preferred.isEmpty() ? left : preferred;
    }
    if (left.size() > 1) {
      throw new InputException(
          folder
              + ": it holds several Python players ("
              + left.stream().map(Path::toString).collect(joining(", "))
              + "); give one's path as the player, or call only that one main.py");
    }
    return left.stream().findFirst();
  }

  private boolean isImported(Path script) {
    Pattern statement =
        Pattern.compile(
            "(?m)(^|[:;])[ \\t]*(import|from)\\s[^#\\n]*\\b"
                + Pattern.quote(moduleOf(script))
                + "\\b");
    return scripts.entrySet().stream()
        .anyMatch(
            other ->
                !other.getKey().equals(script)
                    && !moduleOf(other.getKey()).matches(TEST)
                    && statement.matcher(other.getValue()).find());
  }

  private static String moduleOf(Path script) {
    return String.valueOf(script.getFileName()).replaceFirst("(?i)\\.py$", "");
  }
}
