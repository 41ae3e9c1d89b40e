package terrarium.match;

import terrarium.world.Supported;

/** The first place where a match broke an invariant. */
@Supported
public record Violation(String invariant, int tick, String entity, String message) {
  @Override
  public String toString() {
    return "tick " + tick + ", " + entity + ": " + message + " (invariant " + invariant + ")";
  }
}
