package terrarium.testkit;

import java.lang.invoke.MethodType;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The numbers and text of one action. They share a range and a rate of extremes, so that even an
 * action of many parts is sometimes sensible in all of them, or in all but one.
 */
final class ArbitraryScalars {
  private static final List<Long> EXTREME_INTEGERS =
      List.of(
          -1L,
          -129L,
          256L,
          65_536L,
          1_000_000L,
          -1_000_000L,
          (long) Integer.MIN_VALUE,
          Integer.MIN_VALUE + 1L,
          (long) Integer.MAX_VALUE);
  private static final List<Double> EXTREME_DECIMALS =
      List.of(
          Double.NaN,
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          Double.MAX_VALUE,
          -Double.MAX_VALUE,
          Double.MIN_VALUE,
          -0.0,
          1e10,
          -1e10);
  private static final List<String> TEXTS =
      List.of("", " ", "a", "0", "-1", "two\nlines", "\0", "\u00e9\ud83d\udc1c");
  private static final int LONG_TEXT_CHARS = 10_000;

  private final RandomGenerator random;
  private final int most;
  private final int least;
  private final int extremePercent;

  ArbitraryScalars(RandomGenerator random) {
    this.random = random;
    most = oneOf(List.of(1, 3, 10, 100));
    least = oneOf(List.of(0, 0, -most));
    extremePercent = oneOf(List.of(0, 5, 40));
  }

  boolean isExtreme() {
    return random.nextInt(100) < extremePercent;
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Null for a type that is no number, flag or text. */
  @Nullable Object of(Class<?> type) {
    return switch (MethodType.methodType(type).unwrap().returnType().getName()) {
      case "boolean" -> random.nextBoolean();
      case "byte" -> (byte) integer();
      case "short" -> (short) integer();
      case "char" -> (char) integer();
      case "int" -> (int) integer();
      case "long" -> isExtreme() ? oneOf(List.of(Long.MIN_VALUE, Long.MAX_VALUE)) : integer();
      case "float" -> (float) decimal();
      case "double" -> decimal();
      case "java.lang.String" -> isExtreme() ? "x".repeat(LONG_TEXT_CHARS) : oneOf(TEXTS);
      default -> null;
    };
  }

  private long integer() {
    return isExtreme() ? oneOf(EXTREME_INTEGERS) : least + random.nextInt(most - least + 1);
  }

  private double decimal() {
    if (isExtreme()) {
      return oneOf(EXTREME_DECIMALS);
    }
    double value = least + (most - least) * random.nextDouble();
    return random.nextBoolean() ? value : Math.rint(value);
  }
}
