package terrarium.rerun;

/**
 * The first place where two matches differ.
 *
 * @param field empty if the difference is not in one field
 */
public record Difference(int tick, String entity, String field, String first, String second) {

  /** A sentence that names where each of the two values comes from. */
  public String describe(String firstName, String secondName) {
    return "tick "
        + tick
        + ", "
        + entity
        + (field.isEmpty() ? "" : ", " + field)
        + ": "
        + first
        + " in "
        + firstName
        + ", "
        + second
        + " in "
        + secondName;
  }
}
