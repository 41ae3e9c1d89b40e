package terrarium.cli.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.store.ClassDatabase;
import terrarium.classroom.store.Enrolment;
import terrarium.cli.Context;
import terrarium.cli.Status;

/** {@code class key DIR NAME}. */
@Command(description = "Add a group, or replace a lost key")
final class KeyCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(index = "0", paramLabel = "DIR", description = "The class's folder")
  Path folder = Path.of("");

  @Parameters(index = "1", paramLabel = "NAME", description = "A group, or 'instructor'")
  String name = "";

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  KeyCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    ClassFolder place = ClassFolder.existing(folder);
    Enrolment.Key made;
    try (ClassDatabase database = new ClassDatabase(place.database())) {
      made = Enrolment.newKey(place, database, context.games(), name.strip());
    }
    if (json) {
      ClassText.printJson(context.terminal(), made);
    } else {
      context.terminal().print(made.key());
    }
    context
        .terminal()
        .tell(
            made.replaced()
                ? "The old key of "
                    + made.name()
                    + " no longer works, and its browsers are logged out."
                : "Added the group "
                    + made.name()
                    + ". If you meant another, 'terrarium class remove' takes it out.");
    return Status.OK;
  }
}
