package terrarium.world;

/** What a field is expected to do. A value that does as expected costs nothing to record. */
public record Predictor(Type type, String source, String via, int bound) {

  /** The value stays as it was. */
  public static final Predictor HOLD = new Predictor(Type.HOLD, "", "", 0);

  /** The value changes by as much as it did in the tick before. */
  public static final Predictor VELOCITY = new Predictor(Type.VELOCITY, "", "", 0);

  /** A new entity has the value of the new entity before it. */
  public static final Predictor SEQUENCE = new Predictor(Type.SEQUENCE, "", "", 0);

  /** The predictors that the replay format knows. */
  public enum Type {
    HOLD,
    VELOCITY,
    SEQUENCE,
    ACTION,
    COPY,
    BOXED
  }

  /**
   * For the first of two coordinates, the second being predicted by {@link #VELOCITY}: the point
   * keeps its velocity, but stops where it meets the edge of a square around the origin.
   */
  public static Predictor boxed(Field secondAxis, int bound) {
    return new Predictor(Type.BOXED, "", secondAxis.name(), bound);
  }

  /** While the entity's flag is set, the value changes by this field of the action with its id. */
  public static Predictor action(Field step, Field flag) {
    return new Predictor(Type.ACTION, step.name(), flag.name(), 0);
  }

  /** A new entity has the value of this field of the entity that its reference names. */
  public static Predictor copy(Field source, Field reference) {
    return new Predictor(Type.COPY, source.name(), reference.name(), 0);
  }
}
