package terrarium.classroom.store;

import terrarium.classroom.Names;

/** A group, or the instructor. */
public record Account(String name) {
  public boolean isInstructor() {
    return name.equals(Names.INSTRUCTOR);
  }

  /** Whether it may see what belongs to the account of this name. */
  public boolean oversees(String owner) {
    return isInstructor() || name.equals(owner);
  }
}
