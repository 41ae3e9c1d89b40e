package terrarium.games.lunch;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * What a person does for one second.
 *
 * @param to the goal of a move
 * @param item what to take out
 */
public record LunchAction(Type type, @Nullable Point to, @Nullable Item item) {
  public static final LunchAction WAIT = new LunchAction(Type.WAIT, null, null);
  public static final LunchAction EAT = new LunchAction(Type.EAT, null, null);

  /** Hides the held item at once, and keeps the person at the bag for ten ticks. */
  public static final LunchAction PUT_BACK = new LunchAction(Type.PUT_BACK, null, null);

  /** Gives up a take-out. */
  public static final LunchAction CANCEL = new LunchAction(Type.CANCEL, null, null);

  /** The six things that a person can do. */
  public enum Type {
    WAIT,
    MOVE,
    TAKE_OUT,
    CANCEL,
    PUT_BACK,
    EAT
  }

  public LunchAction {
    requireNonNull(type, "an action needs a type");
  }

  /** Goes up to 1 m toward the goal. */
  public static LunchAction moveTo(Point goal) {
    return new LunchAction(Type.MOVE, goal, null);
  }

  /** Takes ten ticks, at the end of which the item is visible. */
  public static LunchAction takeOut(Item item) {
    return new LunchAction(Type.TAKE_OUT, null, item);
  }
}
