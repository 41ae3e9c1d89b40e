package terrarium.analysis.sql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import tools.jackson.databind.JsonNode;

/**
 * A user's rule, as a SELECT whose rows are its violations.
 *
 * @param name its file's, without the ending
 */
record SqlCheck(String name, TextFile file) {
  private static final String SUFFIX = ".sql";
  private static final int MOST = 1000;
  private static final Pattern ALL_MATCHES = Pattern.compile("(?im)^\\s*--\\s*all matches\\s*$");
  private static final Pattern LINE = Pattern.compile("(?m)^LINE (\\d+):");

  /** Others read files or change settings. The database refuses those too, in its own words. */
  private static final Set<String> TABLE_FUNCTIONS =
      Set.of("range", "generate_series", "unnest", "json_each", "json_tree");

  /** Those in some files, and at any depth in some folders. */
  static List<SqlCheck> allIn(List<Path> paths) {
    List<Path> files =
        paths.stream()
            .flatMap(SqlCheck::filesIn)
            .map(Path::normalize)
            .distinct()
            .limit(MOST + 1)
            .toList();
    if (files.size() > MOST) {
      throw new InputException("--check names more than the limit of " + MOST + " checks");
    }
    List<String> names =
        files.stream().map(file -> FilenameUtils.getBaseName(file.toString())).toList();
    return IntStream.range(0, files.size())
        .mapToObj(
            i ->
                new SqlCheck(
                    Collections.frequency(names, names.get(i)) == 1
                        ? names.get(i)
                        : FilenameUtils.removeExtension(files.get(i).toString()),
                    TextFile.read(files.get(i))))
        .toList();
  }

  private static Stream<Path> filesIn(Path path) {
    if (!Files.isDirectory(path)) {
      return Stream.of(path);
    }
    try (Stream<Path> all = Files.walk(path.resolve("."))) {
      List<Path> found = all.filter(SqlCheck::isOne).sorted().toList();
      if (found.isEmpty()) {
        throw new InputException(path + ": it holds no " + SUFFIX + " files");
      }
      return found.stream();
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    }
  }

  private static boolean isOne(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.endsWith(SUFFIX) && !name.startsWith(".") && Files.isRegularFile(file);
  }

  /** Whether it is about all the matches together, and not about each by itself. */
  boolean spansMatches() {
    return ALL_MATCHES.matcher(file.text()).find();
  }

  /**
   * The names of the tables that it reads, in lower case.
   *
   * @throws InputException unless it is one SELECT that reads nothing else
   */
  Set<String> tables(Database database) throws SQLException {
    JsonNode parsed = ParsedSql.treeOf(file.text(), database);
    if (ParsedSql.nameIn(parsed, "error_type").equals("parser")) {
      throw mistakeAt(
          parsed.path("position").asInt(Integer.MAX_VALUE),
          parsed.path("error_message").asString());
    }
    if (parsed.path("statements").size() != 1) {
      throw mistakeAt(0, "a check is one SELECT, which returns the rows that break its rule");
    }
    refuseOtherSources(parsed);
    return parsed.findValuesAsString("table_name").stream()
        .map(table -> table.toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  private void refuseOtherSources(JsonNode node) {
    String function = ParsedSql.nameIn(node.path("function"), "function_name");
    if (ParsedSql.is(node, "TABLE_FUNCTION") && !TABLE_FUNCTIONS.contains(function)) {
      throw mistakeAt(
          file.text().toLowerCase(Locale.ROOT).indexOf(function),
          "a check reads only the match's tables, so it cannot use " + function);
    }
    node.forEach(this::refuseOtherSources);
  }

  private InputException mistakeAt(int offset, String problem) {
    long before =
        file.text()
            .stripTrailing()
            .codePoints()
            .limit(Math.max(0, offset))
            .filter(c -> c == '\n')
            .count();
    return InputException.at(file.name(), 1 + (int) before, problem);
  }

  /** Of a statement that has this check's text from its first line on. */
  InputException mistakeIn(SQLException failure, Collection<String> tables) {
    Matcher line = LINE.matcher(DatabaseErrors.message(failure));
    return InputException.at(
        file.name(),
        line.find() ? Integer.parseInt(line.group(1)) : 1,
        DatabaseErrors.reason(failure) + " (the tables are " + String.join(", ", tables) + ")");
  }
}
