package terrarium.cli.matches;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.ResultText;
import terrarium.export.CommandText;
import terrarium.scaffold.GameProject;

/** {@code new-game NAME DIR}. */
@Command(description = "Write a small working game to start from, as a Maven project")
final class NewGameCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = "One word in lower case, such as sprint")
  String name = "";

  @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder")
  Path folder = Path.of("");

  NewGameCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Path rules = new GameProject(context.games(), name, folder).write();
    context.terminal().tell("Your game's rules are " + rules + ". Build it, test it and watch it:");
    context
        .terminal()
        .print("mvn -q -f " + CommandText.quote(folder.resolve("pom.xml").toString()) + " package");
    context
        .terminal()
        .print(
            ResultText.self()
                + " run "
                + name
                + " -p champion,random --game-path "
                + CommandText.quote(folder.resolve("target").resolve(name + ".jar").toString())
                + " --view");
    return Status.OK;
  }
}
