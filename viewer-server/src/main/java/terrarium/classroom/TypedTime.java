package terrarium.classroom;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import terrarium.game.InputException;

/** Reads a day and a time in any of the usual spellings. */
final class TypedTime {
  private static final LocalTime END_OF_DAY = LocalTime.of(23, 59, 59);

  private static final List<DateTimeFormatter> SPELLINGS =
      Stream.of(
              "uuuu-M-d",
              "d-M-uuuu",
              "M-d-uuuu",
              "d-MMM-uuuu",
              "d [MMMM][MMM] uuuu",
              "[MMMM][MMM] d uuuu")
          .flatMap(
              day ->
                  Stream.of("", " H:mm[:ss[.SSS]][[ ]XXX]", " h:mm[:ss][ ]a[ XXX]")
                      .map(time -> "[EEEE ][EEE ]" + day + time))
          .map(
              pattern ->
                  new DateTimeFormatterBuilder()
                      .parseCaseInsensitive()
                      .appendPattern(pattern)
                      .toFormatter(Locale.US)
                      .withResolverStyle(ResolverStyle.STRICT))
          .toList();

  private TypedTime() {}

  /**
   * A day with no time lasts to its end.
   *
   * @throws InputException unless it has exactly one reading, which 01/02/2027 has not
   */
  static Instant parse(String typed, ZoneId usualZone) {
    String text =
        typed
            .toUpperCase(Locale.ROOT)
            .replaceAll("(?<=\\d)T(?=\\d)|[\\s\\h,]+(AT\\h+)?", " ")
            .replaceFirst("(?<=\\d)(ST|ND|RD|TH)\\b", "")
            .replaceFirst("(\\d+)[/.](\\d+)[/.](\\d+)", "$1-$2-$3")
            .replaceFirst("( \\d\\d?) ?([AP]M)", "$1:00 $2")
            .replaceFirst(" (UTC|GMT)$", " Z");
    List<Reading> readings =
        SPELLINGS.stream()
            .flatMap(each -> read(each, text, usualZone).stream())
            .distinct()
            .toList();
    if (readings.size() != 1) {
      throw new InputException(
          "'"
              + typed
              + "' is no deadline, or could be two; write the year first and use 24 hours, as in 2027-01-15 17:00");
    }
    Reading time = readings.get(0);
    List<ZoneOffset> offsets = time.zone().getRules().getValidOffsets(time.local());
    if (offsets.size() != 1) {
      throw new InputException(
          "the clocks change that night, so %s %s in %s; choose another time, or add an offset such as +01:00"
              .formatted(typed, offsets.isEmpty() ? "never comes" : "comes twice", time.zone()));
    }
    return time.local().toInstant(offsets.get(0));
  }

  private record Reading(LocalDateTime local, ZoneId zone) {}

  private static Optional<Reading> read(DateTimeFormatter spelling, String text, ZoneId usualZone) {
    try {
      TemporalAccessor parts = spelling.parse(text);
      return Optional.of(
          new Reading(
              LocalDate.from(parts)
                  .atTime(
                      Objects.requireNonNullElse(
                          parts.query(TemporalQueries.localTime()), END_OF_DAY)),
              Objects.requireNonNullElse(parts.query(TemporalQueries.zone()), usualZone)));
    } catch (DateTimeException anotherSpelling) {
      return Optional.empty();
    }
  }
}
