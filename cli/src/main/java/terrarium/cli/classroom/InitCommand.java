package terrarium.cli.classroom;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.Names;
import terrarium.classroom.store.Enrolment;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.export.TextTable;

/** {@code class init DIR}. */
@Command(description = "Make a class's folder, and print its keys", sortOptions = false)
final class InitCommand implements Callable<Integer> {
  private record Keys(String instructor, Map<String, String> groups) {}

  private final Context context;

  @Parameters(paramLabel = "DIR", description = "The folder to make")
  Path folder = Path.of("");

  @Option(
      names = "--game",
      paramLabel = "GAME",
      required = true,
      description = "The game that the class plays")
  String game = "";

  @Option(
      names = "--groups",
      paramLabel = "NAME",
      split = "[,;\\r\\n\\uFEFF]",
      splitSynopsisLabel = ",",
      description = "The groups; 'class key' adds more later")
  List<String> groups = new ArrayList<>();

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  InitCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    List<String> names =
        groups.stream().map(String::strip).filter(name -> !name.isEmpty()).toList();
    Map<String, String> keys =
        Enrolment.startClass(folder, context.games().named(game), context.games(), names);
    Terminal terminal = context.terminal();
    if (json) {
      String instructor = requireNonNull(keys.remove(Names.INSTRUCTOR));
      ClassText.printJson(terminal, new Keys(instructor, keys));
    } else {
      TextTable table = new TextTable();
      keys.forEach((name, key) -> table.add(List.of(name, key)));
      terminal.print(table, "");
    }
    terminal.tell(
        "These keys are shown only now; give each group its own. Plan the rounds in "
            + new ClassFolder(folder).classFile()
            + ", and start with 'terrarium class serve "
            + folder
            + "'.");
    return Status.OK;
  }
}
