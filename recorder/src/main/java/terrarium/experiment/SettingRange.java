package terrarium.experiment;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.ArrayRealVector;
import terrarium.game.InputException;

/** The values of one setting that a search may try. The search sees each as numbers from 0 to 1. */
public sealed interface SettingRange {
  String key();

  /** How many of the search's numbers it takes. */
  int width();

  /** The value that these numbers stand for, as it is typed after {@code --set}. */
  String valueAt(double[] numbers);

  /** Labels of equal parts of the range, for a chart. */
  List<String> parts();

  int partOf(String value);

  /**
   * Reads {@code 1..9} as whole numbers, {@code 1.0..9.0} as real ones, and {@code a,b} as a list.
   */
  static SettingRange parse(String key, String typed) {
    Matcher ends =
        Pattern.compile(
                "\\s*(-?\\d{0,12}\\.?\\d{1,12})\\s*\\.\\.\\s*(-?\\d{0,12}\\.?\\d{1,12})\\s*")
            .matcher(typed);
    if (ends.matches() && !typed.contains("...")) {
      BigDecimal one = new BigDecimal(ends.group(1));
      BigDecimal other = new BigDecimal(ends.group(2));
      if (one.compareTo(other) != 0) {
        return new Numbers(key, one.min(other), one.max(other));
      }
    }
    List<String> values = Stream.of(typed.split(",", -1)).map(String::strip).distinct().toList();
    if (values.size() < 2 || values.contains("") || typed.contains("..")) {
      throw new InputException(
          "the range of " + key + " must be like 1..9, 1.0..9.0 or bold,shy, not '" + typed + "'");
    }
    return new Choices(key, values);
  }

  /** Whole numbers if neither end has a decimal point, and otherwise about a thousand steps. */
  record Numbers(String key, BigDecimal low, BigDecimal high) implements SettingRange {
    private static final int MAX_PARTS = 8;

    private int decimals() {
      BigDecimal span = high.subtract(low);
      return span.scale() == 0 ? 0 : Math.max(span.scale(), 3 - span.precision() + span.scale());
    }

    private long count() {
      return high.subtract(low).movePointRight(decimals()).longValue() + 1;
    }

    private String valueOf(long step) {
      return low.add(BigDecimal.valueOf(step, decimals())).toPlainString();
    }

    @Override
    public int width() {
      return 1;
    }

    @Override
    public String valueAt(double[] numbers) {
      return valueOf(Math.max(0, Math.min(count() - 1, (long) (numbers[0] * count()))));
    }

    @Override
    public List<String> parts() {
      return IntStream.range(0, partCount())
          .mapToObj(
              part ->
                  Stream.of(firstStepOf(part), firstStepOf(part + 1) - 1)
                      .distinct()
                      .map(this::valueOf)
                      .collect(joining(" to ")))
          .toList();
    }

    private int partCount() {
      return (int) Math.min(MAX_PARTS, count());
    }

    private long firstStepOf(int part) {
      return count() * part / partCount();
    }

    @Override
    public int partOf(String value) {
      long step = new BigDecimal(value).subtract(low).movePointRight(decimals()).longValue();
      return (int)
          IntStream.range(1, partCount()).filter(part -> firstStepOf(part) <= step).count();
    }
  }

  /** Values in no order. Each has a number, and the highest wins. */
  record Choices(String key, List<String> parts) implements SettingRange {
    @Override
    public int width() {
      return parts.size();
    }

    @Override
    public String valueAt(double[] numbers) {
      return parts.get(new ArrayRealVector(numbers).getMaxIndex());
    }

    @Override
    public int partOf(String value) {
      return parts.indexOf(value);
    }
  }
}
