package terrarium.server;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A path under {@code /api/} that asks for one of a tournament's answers. */
public record TournamentQuestion(String folder, String name) {
  private static final Pattern PATH =
      Pattern.compile(
          "tournament/(?:(.*)/)?(standings|summary|rows-\\d{1,6}|picture-[-a-z0-9]+)",
          Pattern.DOTALL);

  public static Optional<TournamentQuestion> in(String path) {
    return Optional.of(PATH.matcher(path))
        .filter(Matcher::matches)
        .map(parts -> new TournamentQuestion(Objects.toString(parts.group(1), ""), parts.group(2)));
  }
}
