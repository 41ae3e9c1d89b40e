package terrarium.games.ants;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One state of a brain. Parts that its operation does not use are 0, or the first constant.
 *
 * @param number the marker, or the number of sides of a flip
 * @param next the state that follows success
 * @param otherwise the state that follows failure; {@code next} if it cannot fail
 * @param line where its source is, from 1; 0 if that is not known
 */
public record Instruction(
    Op op, Where where, Condition condition, int number, int next, int otherwise, int line) {

  /** What an ant can do. */
  public enum Op {
    SENSE,
    MARK,
    UNMARK,
    PICK_UP,
    DROP,
    TURN_LEFT,
    TURN_RIGHT,
    MOVE,
    FLIP;

    public boolean canFail() {
      return this == SENSE || this == PICK_UP || this == MOVE || this == FLIP;
    }
  }

  /** The cell that a sense looks at. */
  public enum Where {
    HERE,
    AHEAD,
    LEFT_AHEAD,
    RIGHT_AHEAD
  }

  /** What a sense looks for. */
  public enum Condition {
    FRIEND,
    FOE,
    FRIEND_WITH_FOOD,
    FOE_WITH_FOOD,
    FOOD,
    ROCK,
    MARKER,
    FOE_MARKER,
    HOME,
    FOE_HOME
  }

  public Instruction {
    requireNonNull(op, "an instruction needs an op");
    requireNonNull(where, "an instruction needs a where, even if it senses nothing");
    requireNonNull(condition, "an instruction needs a condition, even if it senses nothing");
    boolean usesMarker =
        op == Op.MARK || op == Op.UNMARK || (op == Op.SENSE && condition == Condition.MARKER);
    if (usesMarker && (number < 0 || number >= Ants.MARKERS)) {
      throw new IllegalArgumentException("a marker is from 0 to " + (Ants.MARKERS - 1));
    }
    if (op == Op.FLIP && number < 1) {
      throw new IllegalArgumentException("a flip needs a number from 1 up");
    }
    otherwise = op.canFail() ? otherwise : next;
  }

  /** Any instruction but a sense. It leads to state 0. */
  public static Instruction of(Op op, int number, int line) {
    return new Instruction(op, Where.HERE, Condition.FRIEND, number, 0, 0, line);
  }

  public Instruction leadingTo(int success, int failure) {
    return new Instruction(op, where, condition, number, success, failure, line);
  }

  /** Any larger flip acts the same, because no random number is as large. */
  static int numberOf(String digits) {
    return (int) Double.parseDouble(digits);
  }

  /** The line of a {@code .ant} file. */
  @Override
  public String toString() {
    String both = next + " " + otherwise;
    return switch (op) {
      case SENSE ->
          "Sense "
              + word(where)
              + " "
              + both
              + " "
              + word(condition)
              + (condition == Condition.MARKER ? " " + number : "");
      case MARK -> "Mark " + number + " " + next;
      case UNMARK -> "Unmark " + number + " " + next;
      case PICK_UP -> "PickUp " + both;
      case DROP -> "Drop " + next;
      case TURN_LEFT -> "Turn left " + next;
      case TURN_RIGHT -> "Turn right " + next;
      case MOVE -> "Move " + both;
      case FLIP -> "Flip " + number + " " + both;
    };
  }

  static String word(Enum<?> constant) {
    return Pattern.compile("_(.)")
        .matcher(constant.name().toLowerCase(Locale.ROOT))
        .replaceAll(initial -> initial.group(1).toUpperCase(Locale.ROOT));
  }
}
