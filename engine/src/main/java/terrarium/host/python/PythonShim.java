package terrarium.host.python;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import terrarium.host.process.Launch;
import terrarium.host.process.Program;

/**
 * Passes over the script that pyenv, asdf and their like put on the PATH in Python's place. It
 * takes several times as long to start as Python does, and would be run for every seat of every
 * match.
 */
public final class PythonShim {
  private static final Pattern SHIM = Pattern.compile(".*/shims/python[\\d.]*");

  private PythonShim() {}

  /**
   * The program's command, with the Python that its shim chooses, if it has one.
   *
   * @param confine gives the question the same sandbox as the player, whose folder has a say
   */
  public static Launch passedOver(Program program, UnaryOperator<Launch> confine) {
    Launch launch = program.launch();
    if (program.executable().filter(file -> SHIM.matcher(file.toString()).matches()).isEmpty()) {
      return confine.apply(launch);
    }
    List<String> command = new ArrayList<>(launch.command());
    Launch question = new Launch(List.of(command.get(0), "-I", "-S", "-"), launch.folder());
    PythonRun.of(confine.apply(question), "import sys; sys.stdout.write(sys.executable)")
        .filter(answer -> answer.status() == 0 && answer.output().startsWith("/"))
        .ifPresent(answer -> command.set(0, answer.output()));
    return confine.apply(new Launch(command, launch.folder()));
  }
}
