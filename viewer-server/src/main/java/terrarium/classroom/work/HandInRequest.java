package terrarium.classroom.work;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terrarium.classroom.Limits;
import terrarium.game.InputException;
import terrarium.player.SeatSettings;

/**
 * What a group says of the file that it sends.
 *
 * @param entry the player's path in an archive; empty if it is the whole
 */
public record HandInRequest(String name, String entry, Map<String, String> settings) {
  private static final Pattern ARCHIVE = Pattern.compile("(?is).+(\\.(zip|tar\\.gz|tgz|tar))");

  /** A tournament file would take these for a pattern, or drop them. */
  private static final Pattern UNFIT = Pattern.compile("[*?\\[\\]{}\\\\:\\p{Cntrl}]|\\s$");

  /**
   * Checks what was typed.
   *
   * @param settings each of the form KEY=VALUE
   */
  public static HandInRequest of(String name, String entry, List<String> settings) {
    String plainName =
        UNFIT.matcher(name.replaceFirst("(?s).*[/\\\\]", "").strip()).replaceAll("_");
    if (plainName.isEmpty()
        || plainName.startsWith(".")
        || plainName.length() > Limits.TITLE_CHARS) {
      throw new InputException(
          "Give the file's name, such as Bot.java, in at most "
              + Limits.TITLE_CHARS
              + " characters.");
    }
    String path =
        entry.strip().replace('\\', '/').replaceFirst("^(\\./)+", "").replaceFirst("/$", "");
    if (path.length() > Limits.TITLE_CHARS
        || UNFIT.matcher(path).find()
        || (!path.isEmpty()
            && Stream.of(path.split("/", -1)).anyMatch(part -> part.matches("\\.*")))) {
      throw new InputException(
          "The entry must be a path inside the archive, such as src/Bot.java, with none of * ? [ ] { } : in it.");
    }
    return new HandInRequest(
        plainName, ARCHIVE.matcher(plainName).matches() ? path : plainName, settingsOf(settings));
  }

  private static Map<String, String> settingsOf(List<String> typed) {
    Map<String, String> settings = new TreeMap<>();
    for (String setting : typed) {
      String[] parts = setting.split("=", 2);
      if (parts.length < 2 || parts[1].isBlank()) {
        throw new InputException(
            "A setting has the form KEY=VALUE, such as hide=2, unlike '" + setting + "'.");
      }
      settings.put(parts[0].strip(), parts[1].strip());
    }
    Optional<String> problem = SeatSettings.problemWith(settings);
    if (problem.isPresent()) {
      throw new InputException(problem.get());
    }
    return settings;
  }

  /** The ending of a name, if it is an archive's. */
  public static Optional<String> archiveEndingOf(String name) {
    return Optional.of(ARCHIVE.matcher(name))
        .filter(Matcher::matches)
        .map(parts -> parts.group(1).toLowerCase(Locale.ROOT));
  }
}
