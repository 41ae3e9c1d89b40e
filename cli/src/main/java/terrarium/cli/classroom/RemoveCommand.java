package terrarium.cli.classroom;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.store.ClassDatabase;
import terrarium.classroom.store.Enrolment;
import terrarium.cli.Context;
import terrarium.cli.Status;

/** {@code class remove DIR GROUP}. */
@Command(description = "Take a group out of the class; its published results stay")
final class RemoveCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(index = "0", paramLabel = "DIR", description = "The class's folder")
  Path folder = Path.of("");

  @Parameters(index = "1", paramLabel = "GROUP", description = "The group")
  String name = "";

  RemoveCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    try (ClassDatabase database = new ClassDatabase(ClassFolder.existing(folder).database())) {
      context
          .terminal()
          .print(
              "Removed "
                  + Enrolment.remove(database, name.strip())
                  + ". 'terrarium class key' brings it back.");
    }
    return Status.OK;
  }
}
