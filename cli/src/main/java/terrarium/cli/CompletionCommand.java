package terrarium.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints a shell script that knows every command and option, those of outside games too. */
@Command(
    name = "completion",
    description = "Print the script for Tab completion in bash and zsh",
    footer = "%nTo turn it on: source <(./terrarium completion)")
final class CompletionCommand implements Runnable {
  @SuppressWarnings("NullAway.Init")
  @Spec
  CommandSpec spec;

  @Override
  public void run() {
    CommandSpec root = spec.root();
    spec.commandLine().getOut().printf("%s", AutoComplete.bash(root.name(), root.commandLine()));
  }
}
