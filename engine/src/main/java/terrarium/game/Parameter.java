package terrarium.game;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A game's setting. Options, validation and help all come from this one declaration.
 *
 * @param flag its one-letter option, or empty
 * @param fallback its value when none is given, as a user would type it; empty for none
 * @param min the least value of a number, in its stored units
 * @param followsPlayers whether it defaults to the number of players listed, if more than one
 * @param isAddedLater see {@link #addedLater}
 */
public record Parameter(
    String name,
    String flag,
    Type type,
    String fallback,
    int min,
    int max,
    int decimals,
    List<String> choices,
    boolean followsPlayers,
    String help,
    boolean isAddedLater) {
  private static final Pattern NUMERAL =
      Pattern.compile("[-+]?(\\d{1,12}(\\.\\d{0,12})?|\\.\\d{1,12})");

  /** What a value looks like. */
  public enum Type {
    NUMBER,
    CHOICE,
    SWITCH,
    FILE
  }

  public static Parameter integer(String name, int fallback, int min, int max, String help) {
    return decimal(name, 0, Integer.toString(fallback), min, max, help);
  }

  /** A number that is stored times 10 to the power of {@code decimals}, as are its bounds. */
  public static Parameter decimal(
      String name, int decimals, String fallback, int min, int max, String help) {
    return new Parameter(
        name, "", Type.NUMBER, fallback, min, max, decimals, List.of(), false, help, false);
  }

  /** An integer that may be left out. */
  public static Parameter optional(String name, int min, int max, String help) {
    return decimal(name, 0, "", min, max, help);
  }

  /** One of some words, the first by default. */
  public static Parameter choice(String name, List<String> choices, String help) {
    return new Parameter(
        name, "", Type.CHOICE, choices.get(0), 0, 0, 0, choices, false, help, false);
  }

  /** Off unless given. */
  public static Parameter toggle(String name, String help) {
    return new Parameter(
        name, "", Type.SWITCH, "false", 0, 0, 0, List.of("false", "true"), false, help, false);
  }

  /** A text file that may be left out. Its content travels in the replay. */
  public static Parameter file(String name, String help) {
    return new Parameter(name, "", Type.FILE, "", 0, 0, 0, List.of(), false, help, false);
  }

  public Parameter withFlag(char letter) {
    return new Parameter(
        name,
        String.valueOf(letter),
        type,
        fallback,
        min,
        max,
        decimals,
        choices,
        followsPlayers,
        help,
        isAddedLater);
  }

  public Parameter followingPlayers() {
    return new Parameter(
        name, flag, type, fallback, min, max, decimals, choices, true, help, isAddedLater);
  }

  /**
   * For a parameter that a game gains after matches have been stored, and whose default plays as
   * the game did before. At that default it is left out of a match's settings, so that those
   * matches keep their names and their bytes.
   */
  public Parameter addedLater() {
    return new Parameter(
        name, flag, type, fallback, min, max, decimals, choices, followsPlayers, help, true);
  }

  /** The values that it takes, in words. */
  public String range() {
    return switch (type) {
      case NUMBER -> format(min) + " to " + format(max);
      case CHOICE, SWITCH -> String.join(", ", choices);
      case FILE -> "a file";
    };
  }

  /** A number in its stored units, as a user would type it. */
  public String format(int stored) {
    return BigDecimal.valueOf(stored, decimals).stripTrailingZeros().toPlainString();
  }

  /** The one spelling of what a user typed. */
  String normalise(String typed) {
    String word = typed.strip().toLowerCase(Locale.ROOT);
    if (type == Type.FILE) {
      return typed;
    }
    if (type == Type.NUMBER) {
      return format(parse(word));
    }
    if (!choices.contains(word)) {
      throw refusal("one of " + range(), typed);
    }
    return word;
  }

  /** A number as typed, in its stored units. */
  public int parse(String typed) {
    if (NUMERAL.matcher(typed).matches()) {
      BigDecimal stored = new BigDecimal(typed).movePointRight(decimals).stripTrailingZeros();
      if (stored.scale() <= 0 && stored.doubleValue() >= min && stored.doubleValue() <= max) {
        return stored.intValueExact();
      }
    }
    throw refusal(
        decimals == 0
            ? "a whole number from " + range()
            : "a number from " + range() + " with at most " + decimals + " decimals",
        typed);
  }

  private InputException refusal(String wanted, String typed) {
    return new InputException("--" + name + " must be " + wanted + ", not '" + typed + "'");
  }
}
