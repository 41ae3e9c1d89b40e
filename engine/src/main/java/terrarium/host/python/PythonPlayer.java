package terrarium.host.python;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import terrarium.game.InputException;
import terrarium.game.TextFile;
import terrarium.host.files.OperatingSystem;
import terrarium.host.process.CommandWords;
import terrarium.host.process.Launch;
import terrarium.host.process.Program;

/** A script, and the machine's Python, which runs it in the script's own folder. */
public record PythonPlayer(Path script, List<String> python) {
  /** On Windows, python3 is usually a link to a shop. */
  private static final List<String> COMMANDS =
      OperatingSystem.IS_WINDOWS
          ? List.of("py -3", "python", "python3")
          : List.of("python3", "python");

  private static final int SYNTAX_ERROR_STATUS = 65;
  private static final int STORE_STAND_IN_STATUS = 9009;

  public static PythonPlayer of(Path script) {
    return COMMANDS.stream()
        .map(command -> new PythonPlayer(script, CommandWords.split(command)))
        .filter(player -> player.program().exists())
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    script
                        + ": it needs Python, and the PATH has none of "
                        + String.join(", ", COMMANDS)
                        + "; install Python 3, or give 'exec:YOUR-PYTHON SCRIPT'"));
  }

  public Program program() {
    String name = String.valueOf(script.getFileName());
    return name.startsWith("-") ? with("--", name) : with(name);
  }

  private Program with(String... arguments) {
    return new Program(
        Stream.concat(python.stream(), Stream.of(arguments)).toList(),
        script.toAbsolutePath().normalize().resolveSibling(""));
  }

  /**
   * Has Python parse the player, which runs none of its code.
   *
   * @param confine puts the check in a sandbox, if there is to be one
   */
  public void requireValidSyntax(UnaryOperator<Launch> confine) {
    Launch launch =
        confine.apply(with("-I", "-S", "-", String.valueOf(script.getFileName())).launch());
    PythonRun.of(launch, TextFile.resource(PythonPlayer.class, "check_syntax.py").text())
        .ifPresent(this::requirePassed);
  }

  /** A check that fails in any other way proves nothing, and the match will show what is wrong. */
  private void requirePassed(PythonRun check) {
    if (check.status() == STORE_STAND_IN_STATUS) {
      throw new InputException(
          script
              + ": it needs Python, and '"
              + python.get(0)
              + "' is only a link to the Microsoft Store; install Python 3");
    }
    if (check.status() == SYNTAX_ERROR_STATUS) {
      Path folder = script.getParent();
      throw new InputException((folder == null ? "" : folder + File.separator) + check.output());
    }
  }
}
