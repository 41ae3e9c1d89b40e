package terrarium.analysis.logs;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import terrarium.export.Json;

/** Logs and groups of faults as JSON objects. Scripts rely on these keys. */
public final class LogJson {
  /** JSON lets these controls stand unescaped, and some terminals obey them. */
  private static final Pattern CONTROL = Pattern.compile("[\\x7f-\\x9f]");

  private record Entry(
      String replay,
      int tick,
      int seat,
      String name,
      String type,
      @Nullable String cause,
      @Nullable String text) {
    static Entry of(LogEntry entry) {
      String type = entry.type().name().toLowerCase(Locale.ROOT);
      return new Entry(
          entry.replay().toString(),
          entry.tick(),
          entry.seat(),
          entry.name(),
          type,
          entry.cause(),
          entry.text());
    }
  }

  private record Group(
      long count,
      long presumed,
      int replays,
      @Nullable String error,
      @Nullable String place,
      @JsonUnwrapped Entry example,
      String command) {}

  private LogJson() {}

  public static String text(LogEntry entry) {
    return escaped(Entry.of(entry));
  }

  public static String text(FaultGroups.Group group) {
    return escaped(
        new Group(
            group.count(),
            group.presumed(),
            group.replays(),
            group.kind().isEmpty() ? null : group.kind(),
            group.place().isEmpty() ? null : group.place(),
            Entry.of(group.example()),
            LogText.commandFor(group.example())));
  }

  private static String escaped(Record json) {
    return CONTROL
        .matcher(Json.text(json))
        .replaceAll(control -> "\\\\u%04x".formatted((int) control.group().charAt(0)));
  }
}
