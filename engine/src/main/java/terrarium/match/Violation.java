package terrarium.match;

/** The first place where a match broke an invariant. */
public record Violation(String invariant, int tick, String entity, String message) {
  @Override
  public String toString() {
    return "tick " + tick + ", " + entity + ": " + message + " (invariant " + invariant + ")";
  }
}
