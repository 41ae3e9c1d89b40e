package terrarium.games.garden;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import terrarium.game.InputException;

/**
 * One row of a CSV file, or one object of a JSON list.
 *
 * @param values by {@link #keyOf key}
 */
record InputRow(String file, int line, Map<String, String> values) {

  static String keyOf(String heading) {
    return heading.replaceAll("[\\s\\h]", "").toLowerCase(Locale.ROOT);
  }

  boolean has(String key) {
    return !value(key).isEmpty();
  }

  String text(String key) {
    if (!has(key)) {
      throw error(key + " is missing");
    }
    return value(key);
  }

  double number(String key) {
    try {
      return new BigDecimal(text(key).replace('\u2212', '-')).doubleValue();
    } catch (NumberFormatException e) {
      throw error(key + " must be a number such as -1.5, not '" + value(key) + "'");
    }
  }

  int integer(String key) {
    double number = number(key);
    if (number != (int) number) {
      throw error(key + " must be a whole number, not '" + value(key) + "'");
    }
    return (int) number;
  }

  InputException error(String problem) {
    return InputException.at(
        file, line, (has("name") ? "variety '" + value("name") + "': " : "") + problem);
  }

  private String value(String key) {
    return values.getOrDefault(keyOf(key), "").replaceAll("^[\\s\\h]+|(?<![\\s\\h])[\\s\\h]+$", "");
  }
}
