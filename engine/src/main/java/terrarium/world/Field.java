package terrarium.world;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One property of an entity, action or event.
 *
 * @param decimals a number is stored as its value times 10 to this power
 * @param labels the name of each value of a choice
 * @param target the kind whose id a reference holds
 */
public record Field(
    String name,
    Type type,
    int decimals,
    String unit,
    List<String> labels,
    String target,
    Predictor predictor) {

  /** A number that has no value. */
  public static final int NO_NUMBER = Integer.MIN_VALUE;

  /** A choice or reference that has no value. */
  public static final int NONE = -1;

  /** How the stored integers are to be read. */
  public enum Type {
    NUMBER,
    EXACT,
    CHOICE,
    FLAG,
    REFERENCE
  }

  public Field {
    labels = List.copyOf(labels);
    if (decimals < 0 || decimals > 9) {
      throw new IllegalArgumentException("field " + name + " must have 0 to 9 decimals");
    }
  }

  /** A whole number. */
  public static Field integer(String name) {
    return scaled(name, 0, "");
  }

  /** A number on a grid: 3 decimals and the unit "m" store millimetres and show metres. */
  public static Field scaled(String name, int decimals, String unit) {
    return new Field(name, Type.NUMBER, decimals, unit, List.of(), "", Predictor.HOLD);
  }

  /** A double, kept bit for bit. */
  public static Field exact(String name, String unit) {
    return new Field(name, Type.EXACT, 0, unit, List.of(), "", Predictor.HOLD);
  }

  /** An index into the labels, or {@link #NONE}. */
  public static Field choice(String name, List<String> labels) {
    return new Field(name, Type.CHOICE, 0, "", labels, "", Predictor.HOLD);
  }

  /** A constant's ordinal, labelled by its name in lower case, or {@link #NONE}. */
  public static Field choice(String name, Class<? extends Enum<?>> constants) {
    return choice(name, labelsOf(constants));
  }

  /** 0 or 1. */
  public static Field flag(String name) {
    return new Field(name, Type.FLAG, 0, "", List.of(), "", Predictor.HOLD);
  }

  /** The id of an entity of the target kind, or {@link #NONE}. */
  public static Field reference(String name, String target) {
    return new Field(name, Type.REFERENCE, 0, "", List.of(), target, Predictor.HOLD);
  }

  /** The names of an enum's constants, in lower case. */
  public static List<String> labelsOf(Class<? extends Enum<?>> constants) {
    List<String> labels = new ArrayList<>();
    for (Enum<?> constant : constants.getEnumConstants()) {
      labels.add(constant.name().toLowerCase(Locale.ROOT));
    }
    return labels;
  }

  /** This field, recorded as its difference from what the predictor expects. */
  public Field predictedBy(Predictor expectation) {
    return new Field(name, type, decimals, unit, labels, target, expectation);
  }

  /** The number of columns that hold this field. */
  public int width() {
    return type == Type.EXACT ? 2 : 1;
  }

  /** Whether a stored integer means anything in this field. */
  public boolean allows(int stored) {
    return switch (type) {
      case NUMBER, EXACT -> true;
      case CHOICE -> stored >= NONE && stored < labels.size();
      case FLAG -> stored == 0 || stored == 1;
      case REFERENCE -> stored >= NONE;
    };
  }

  /** A stored integer in the game's own terms: a BigDecimal, label, Boolean, Integer id or null. */
  public @Nullable Object valueOf(int stored) {
    return switch (type) {
      case NUMBER ->
          stored == NO_NUMBER ? null : BigDecimal.valueOf(stored, decimals).stripTrailingZeros();
      case CHOICE -> stored == NONE ? null : labels.get(stored);
      case FLAG -> stored != 0;
      case REFERENCE -> stored == NONE ? null : stored;
      case EXACT -> throw new IllegalStateException(name + " is held in two columns");
    };
  }

  /** A value of this field as people write it, with its unit. */
  public String format(@Nullable Object value) {
    if (value == null) {
      return "none";
    }
    String text = value instanceof BigDecimal number ? number.toPlainString() : value.toString();
    return unit.isEmpty() ? text : text + " " + unit;
  }
}
