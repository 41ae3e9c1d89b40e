package terrarium.analysis.sql;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import terrarium.analysis.logs.LogText;

/**
 * The rows that a check returns.
 *
 * @param count how many there are
 * @param earliest some of them in order, by their columns' names in lower case
 */
public record Violations(String check, long count, List<Map<String, @Nullable Object>> earliest) {
  /** A row's cells on one line. */
  public static String textOf(Map<String, @Nullable Object> row) {
    return LogText.oneLine(
        row.entrySet().stream()
            .filter(cell -> !cell.getKey().equals("replay"))
            .map(cell -> cell.getKey() + " " + cell.getValue())
            .collect(joining(", ")));
  }

  /** Null if the check has no such column. */
  public static @Nullable Integer tickOf(Map<String, @Nullable Object> row) {
    return row.get("tick") instanceof Number number ? Integer.valueOf(number.intValue()) : null;
  }
}
