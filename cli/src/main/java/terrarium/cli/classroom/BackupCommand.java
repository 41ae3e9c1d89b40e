package terrarium.cli.classroom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import terrarium.classroom.ClassFolder;
import terrarium.classroom.store.Backup;
import terrarium.cli.Context;
import terrarium.cli.Status;

/** {@code class backup DIR COPY}. */
@Command(description = "Make a whole copy of a class, even while it is served")
final class BackupCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(index = "0", paramLabel = "DIR", description = "The class's folder")
  Path folder = Path.of("");

  @Parameters(index = "1", paramLabel = "COPY", description = "The folder to make")
  Path copy = Path.of("");

  BackupCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    List<String> lost = Backup.make(ClassFolder.existing(folder), copy);
    context.terminal().print(copy.toString());
    lost.forEach(file -> context.terminal().error(file + ", in the class and so in its copy"));
    return Status.passedIf(lost.isEmpty());
  }
}
