package terrarium.analysis.logs;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import terrarium.export.Json;

/** Logs and groups of faults as JSON objects. Scripts rely on these keys. */
public final class LogJson {
  /** JSON lets these controls stand unescaped, and some terminals obey them. */
  private static final Pattern CONTROL = Pattern.compile("[\\x7f-\\x9f]");

  private LogJson() {}

  public static String text(LogEntry entry) {
    return escaped(members(entry));
  }

  public static String text(FaultGroups.Group group) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("count", group.count());
    json.put("presumed", group.presumed());
    json.put("replays", group.replays());
    json.put("error", group.kind().isEmpty() ? null : group.kind());
    json.put("place", group.place().isEmpty() ? null : group.place());
    json.putAll(members(group.example()));
    json.put("command", LogText.commandFor(group.example()));
    return escaped(json);
  }

  private static Map<String, @Nullable Object> members(LogEntry entry) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("replay", entry.replay());
    json.put("tick", entry.tick());
    json.put("seat", entry.seat());
    json.put("name", entry.name());
    json.put("type", entry.type().name().toLowerCase(Locale.ROOT));
    json.put("cause", entry.cause());
    json.put("text", entry.text());
    return json;
  }

  private static String escaped(Object json) {
    return CONTROL
        .matcher(Json.text(json))
        .replaceAll(control -> "\\\\u%04x".formatted((int) control.group().charAt(0)));
  }
}
