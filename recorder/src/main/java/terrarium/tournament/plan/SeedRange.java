package terrarium.tournament.plan;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The seeds from the first to the last, both included. */
public record SeedRange(long first, long last) {
  public static final int MAX_SEEDS = 100_000;

  private static final Pattern TYPED =
      Pattern.compile("(-?\\d{1,18})(?:\\s*\\.\\.\\s*(-?\\d{1,18}))?");

  /** Reads a number, or a rising range such as {@code 1..10}; empty for anything else. */
  public static Optional<SeedRange> parse(String typed) {
    return Optional.of(TYPED.matcher(typed.strip()))
        .filter(Matcher::matches)
        .map(
            ends ->
                new SeedRange(
                    Long.parseLong(ends.group(1)),
                    Long.parseLong(Objects.requireNonNullElse(ends.group(2), ends.group(1)))))
        .filter(range -> range.first <= range.last);
  }

  public long count() {
    return last - first + 1;
  }

  /**
   * What is wrong with a lone number that could be a seed or a count of them. One is both, and no
   * plan holds as many seeds as a long number says.
   */
  public static Optional<String> doubtAbout(String typed) {
    return Optional.of(typed.strip())
        .filter(text -> text.matches("\\d{1,6}"))
        .map(Integer::valueOf)
        .filter(number -> number > 1 && number <= MAX_SEEDS)
        .map(
            "%1$s could be one seed or a number of seeds; write 1..%1$s for that many, or %1$s..%1$s for that one"
                ::formatted);
  }
}
