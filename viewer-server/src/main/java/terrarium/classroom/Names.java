package terrarium.classroom;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import terrarium.game.InputException;
import terrarium.host.files.FileNames;
import terrarium.player.BuiltIn;

/** The rule for the names of groups and rounds, which are also those of folders and seats. */
public final class Names {
  public static final String INSTRUCTOR = "instructor";

  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,39}");

  private Names() {}

  static Optional<String> problemWith(String name, String what) {
    if (FileNames.isDeviceOnWindows(name)) {
      return Optional.of(
          "'"
              + name
              + "' cannot name a "
              + what
              + ", since no folder on Windows may have that name");
    }
    return PLAIN.matcher(name).matches()
        ? Optional.empty()
        : Optional.of(
            "'"
                + name
                + "' cannot name a "
                + what
                + "; use up to 40 of A-Z, a-z, 0-9, _ and -, with a letter or digit first");
  }

  /** Refuses a name that is not plain, or that could be taken for someone else. */
  public static void requireFitForGroup(String name, List<BuiltIn> builtIns) {
    Optional<String> problem = problemWith(name, "group");
    if (problem.isPresent()) {
      throw new InputException(problem.get());
    }
    if (name.equalsIgnoreCase(INSTRUCTOR)
        || builtIns.stream().map(BuiltIn::name).anyMatch(name::equalsIgnoreCase)) {
      throw new InputException(
          "'"
              + name
              + "' is the name of the instructor or of a built-in player; give the group another");
    }
  }
}
