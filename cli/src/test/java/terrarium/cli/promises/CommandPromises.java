package terrarium.cli.promises;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import terrarium.cli.Run;

/** Every command, with its flags and arguments, as {@code --help} shows them to users. */
final class CommandPromises {
  private static final Pattern FLAG =
      Pattern.compile("(?m)^ {2,6}((?:-[\\w-]+, )*-[\\w-]+)(=|\\[=)?");
  private static final Pattern ARGUMENT =
      Pattern.compile("(?m)^ {6}(\\[)?[A-Z][A-Z_=]*(\\.\\.\\.)?]?( {2}|$)");
  private static final Pattern SUBCOMMAND_LIST =
      Pattern.compile("(?m)^[A-Z][\\w ']*:\\R((?: .*\\R)+)");
  private static final Pattern SUBCOMMAND = Pattern.compile("(?m)^ {2}([a-z][\\w-]*)");

  private CommandPromises() {}

  static void describe(Promises promises) {
    describe(promises, "");
  }

  private static void describe(Promises promises, String words) {
    String command = ("terrarium " + words).strip();
    String help = Run.of(words + "--help").succeeded().out();
    promises.offer(command, "is a command");
    for (MatchResult flag : FLAG.matcher(help).results().toList()) {
      List<String> names = List.of(flag.group(1).split(", ", -1));
      String value = flag.group(2) == null ? "" : flag.group(2).equals("=") ? " VALUE" : " [VALUE]";
      for (String name : names) {
        promises.offer(command, name + value);
        if (!name.startsWith("--")) {
          names.stream()
              .filter(other -> other.startsWith("--"))
              .forEach(other -> promises.offer(command, name + " is short for " + other));
        }
      }
    }
    int position = 0;
    for (MatchResult argument : ARGUMENT.matcher(help).results().toList()) {
      String name = "argument " + ++position;
      promises.offer(command, "takes " + name);
      if (argument.group(1) == null) {
        promises.require(command, name);
      }
      if (argument.group(2) != null) {
        promises.offer(command, "repeats " + name);
      }
    }
    SUBCOMMAND_LIST
        .matcher(help)
        .results()
        .flatMap(list -> SUBCOMMAND.matcher(list.group(1)).results())
        .forEach(subcommand -> describe(promises, words + subcommand.group(1) + " "));
  }
}
