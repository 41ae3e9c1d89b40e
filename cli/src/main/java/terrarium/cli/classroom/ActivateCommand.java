package terrarium.cli.classroom;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;

/** {@code class activate VERSION}. */
@Command(description = "Make an earlier hand-in the one that plays", sortOptions = false)
final class ActivateCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "VERSION", description = "Its number in 'class status'")
  int version;

  @Mixin ServerAccess server = new ServerAccess();

  ActivateCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    server.client().activate(version);
    context.terminal().print("Version " + version + " is active.");
    return Status.OK;
  }
}
