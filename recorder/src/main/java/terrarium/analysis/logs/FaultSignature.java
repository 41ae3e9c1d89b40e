package terrarium.analysis.logs;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What faults that are one bug have in common: the kind of error, and the line of the player's own
 * code that it came from. Messages hold values, which differ from tick to tick.
 *
 * @param place such as {@code Bot.java:12}; empty if the message names none
 */
record FaultSignature(String kind, String place) {
  private static final int MAX_LINE_CHARS = 500;

  /** Where these strike is chance, and what they say is much the same. */
  private static final Set<String> ONE_OF_A_KIND =
      Set.of("hang", "time_bank_spent", "output_flood", "hidden_state");

  private static final Pattern JAVA_FRAME =
      Pattern.compile("\tat (?:[^\\s(/]*/)*([^\\s(]+)\\((.*)\\)");
  private static final Pattern JAVA_LIBRARY =
      Pattern.compile(
          "(?:javax?|jdk|sun|com\\.sun|kotlin|scala|terrarium(?!\\.samples)|\\w+\\.sim)\\.");
  private static final Pattern JAVA_ERROR =
      Pattern.compile("(?:Caused by: |Exception in thread \".*\" )([\\w.$]+)");
  private static final Pattern PYTHON_FRAME = Pattern.compile("\\s*File \"(.*)\", line (\\d+).*");
  private static final Pattern PYTHON_LIBRARY =
      Pattern.compile("^<|-packages[/\\\\]|[/\\\\](?:lib\\d*/python[\\d.]*|Lib)[/\\\\]");
  private static final String SCHEME_PLACE = "  at or after the call in ";
  private static final Pattern ANY_PLACE = Pattern.compile("\\b[\\w-]+\\.[a-z]{1,5}:\\d+");
  private static final Pattern VALUE =
      Pattern.compile(
          "(?<!\\w)'.*'|\".*\"|\\[.*]|\\{.*}|0x\\p{XDigit}+|@\\p{XDigit}+|-?\\d[\\d.]*(?:[eE]-?\\d+)?");

  static FaultSignature of(String cause, String message) {
    if (ONE_OF_A_KIND.contains(cause)) {
      return new FaultSignature("", "");
    }
    List<String> lines =
        message
            .lines()
            .map(line -> line.substring(0, Math.min(line.length(), MAX_LINE_CHARS)))
            .toList();
    return lines.isEmpty()
        ? new FaultSignature("", "")
        : python(lines).or(() -> java(lines)).or(() -> scheme(lines)).orElseGet(() -> other(lines));
  }

  /** The innermost frame comes first, and the root cause last. */
  private static Optional<FaultSignature> java(List<String> lines) {
    String kind = kindOf(lines.get(0));
    String place = null;
    boolean placed = false;
    for (String line : lines) {
      Matcher error = JAVA_ERROR.matcher(line);
      Matcher frame = JAVA_FRAME.matcher(line);
      if (error.lookingAt()) {
        kind = error.group(1);
        placed = false;
      } else if (!placed && frame.matches() && !JAVA_LIBRARY.matcher(frame.group(1)).lookingAt()) {
        // A jar that was compiled without line numbers still names its methods.
        place = frame.group(2).contains(":") ? frame.group(2) : frame.group(1);
        placed = true;
      } else if (line.startsWith("\tin ") && line.endsWith("over and over")) {
        // The methods of a recursion, in order of name.
        return Optional.of(
            new FaultSignature(kind, line.substring("\tin ".length()).replaceFirst("\\(.*", "")));
      }
    }
    return place == null ? Optional.empty() : Optional.of(new FaultSignature(kind, place));
  }

  /** The innermost frame comes last, and the error follows it. */
  private static Optional<FaultSignature> python(List<String> lines) {
    String kind = "";
    String place = null;
    for (String line : lines) {
      Matcher frame = PYTHON_FRAME.matcher(line);
      if (frame.matches()) {
        kind = "";
        if (place == null || !PYTHON_LIBRARY.matcher(frame.group(1)).find()) {
          place = fileName(frame.group(1)) + ":" + frame.group(2);
        }
      } else if (kind.isEmpty() && !line.startsWith(" ")) {
        kind = kindOf(line);
      }
    }
    return place == null ? Optional.empty() : Optional.of(new FaultSignature(kind, place));
  }

  /** An agent's own {@code error} is all values, so only Guile's have a kind. */
  private static Optional<FaultSignature> scheme(List<String> lines) {
    String last = lines.get(lines.size() - 1);
    if (!last.startsWith(SCHEME_PLACE)) {
      return Optional.empty();
    }
    String error = lines.get(Math.max(0, lines.size() - 2));
    return Optional.of(
        new FaultSignature(
            error.matches("(In procedure|Unbound variable|Wrong ).*") ? kindOf(error) : "",
            fileName(last.substring(SCHEME_PLACE.length()))));
  }

  /** The first line without its values, and the first place that anything names. */
  private static FaultSignature other(List<String> lines) {
    String place =
        lines.stream()
            .flatMap(line -> ANY_PLACE.matcher(line).results())
            .map(MatchResult::group)
            .findFirst()
            .orElse("");
    return new FaultSignature(
        place.isEmpty() ? withoutValues(lines.get(0)) : kindOf(lines.get(0)), place);
  }

  private static String kindOf(String headline) {
    String start = headline.split(":", 2)[0];
    return start.matches("[\\w.$]+") ? start : withoutValues(start);
  }

  private static String withoutValues(String text) {
    return VALUE.matcher(text).replaceAll("_");
  }

  private static String fileName(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }
}
