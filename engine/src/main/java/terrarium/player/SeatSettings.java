package terrarium.player;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import terrarium.world.Internal;

/** What one seat's player was given, and which of it the player has asked for. */
@Internal
public final class SeatSettings {
  private static final int MAX_SETTINGS = 64;
  private static final int MAX_VALUE_CHARS = 1000;

  private final Map<String, String> values;
  private final Set<String> read = ConcurrentHashMap.newKeySet();
  private volatile boolean readsAreKnown = true;

  SeatSettings(Map<String, String> values) {
    this.values = sorted(values);
  }

  /** An unchangeable copy, in the order in which settings are stored and shown. */
  public static Map<String, String> sorted(Map<String, String> values) {
    return Collections.unmodifiableMap(new TreeMap<>(values));
  }

  /** Such as {@code hide=2, style=bold}. */
  public static String text(Map<String, String> values) {
    return values.entrySet().stream()
        .map(setting -> setting.getKey() + "=" + setting.getValue())
        .collect(joining(", "));
  }

  /** Why a player cannot be given these, if it cannot. */
  public static Optional<String> problemWith(Map<String, String> values) {
    if (values.size() > MAX_SETTINGS) {
      return Optional.of("this passes the limit of " + MAX_SETTINGS + " settings for a player");
    }
    return values.entrySet().stream()
        .flatMap(setting -> problemWith(setting.getKey(), setting.getValue()).stream())
        .findFirst();
  }

  private static Optional<String> problemWith(String key, String value) {
    if (!key.matches("[\\p{L}_][\\p{L}\\p{N}_.-]{0,63}")) {
      return Optional.of(
          "'"
              + key
              + "' cannot name a setting; use up to 64 letters, digits, _, - and ., with a letter first");
    }
    // Settings are system properties too, and a replay must not tell a player where its files are.
    if (key.matches("(java|jdk|sun|os|user|file|path|line)\\..*")) {
      return Optional.of("'" + key + "' is named as Java's own properties are; choose another key");
    }
    return value.length() > MAX_VALUE_CHARS || value.chars().anyMatch(Character::isISOControl)
        ? Optional.of(
            "the value of "
                + key
                + " must be one line of at most "
                + MAX_VALUE_CHARS
                + " characters")
        : Optional.empty();
  }

  public Map<String, String> values() {
    return values;
  }

  public void markRead(String key) {
    if (values.containsKey(key)) {
      read.add(key);
    }
  }

  /** A program reads its settings out of sight, unless it tells. */
  public void setReadsAreKnown(boolean known) {
    readsAreKnown = known;
  }

  /** The keys that the player has asked for, or may have. */
  public List<String> read() {
    return List.copyOf(readsAreKnown ? read : values.keySet());
  }

  <T> T get(String key, T fallback, String expected, Function<String, T> parser) {
    String value = values.get(key);
    if (value == null) {
      return fallback;
    }
    read.add(key);
    try {
      return parser.apply(value);
    } catch (IllegalArgumentException | ArithmeticException unfit) {
      throw new IllegalArgumentException(
          "the setting "
              + key
              + " is '"
              + value
              + "', and must be "
              + expected
              + ", such as "
              + fallback);
    }
  }

  static double number(String text) {
    double value = new BigDecimal(text).doubleValue();
    if (Double.isInfinite(value)) {
      throw new ArithmeticException();
    }
    return value;
  }

  static boolean flag(String text) {
    if (!text.matches("(?i)true|false")) {
      throw new IllegalArgumentException();
    }
    return Boolean.parseBoolean(text);
  }
}
