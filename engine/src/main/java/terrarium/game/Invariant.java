package terrarium.game;

/**
 * Something that is true in every honest match.
 *
 * @param check throws a {@link Breach} if it is not true of the world as it stands
 */
public record Invariant(String name, String description, Scope scope, Runnable check) {

  /** What a check reads, which decides when it can run. */
  public enum Scope {
    /** One state. It runs at every tick. */
    STATE,
    /** A state, the one before it and the events between. */
    STEP,
    /** One state, at a cost too high for every tick. It runs now and then, and at the end. */
    CENSUS
  }

  public static Invariant ofState(String name, String description, Runnable check) {
    return new Invariant(name, description, Scope.STATE, check);
  }

  public static Invariant ofStep(String name, String description, Runnable check) {
    return new Invariant(name, description, Scope.STEP, check);
  }

  public static Invariant ofCensus(String name, String description, Runnable check) {
    return new Invariant(name, description, Scope.CENSUS, check);
  }
}
