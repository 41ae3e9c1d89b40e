package terrarium.cli.replays;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.RecordingOptions;
import terrarium.cli.options.ServerOptions;
import terrarium.server.ViewerServer;

/** {@code view PATH}. */
@Command(description = "Watch a replay, or a folder of them, in the browser")
final class ViewCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(
      paramLabel = "PATH",
      arity = "0..1",
      description = "A replay or a folder (default: replays)")
  Path path = RecordingOptions.DEFAULT_FOLDER;

  @Mixin ServerOptions server = new ServerOptions();

  ViewCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (!Files.isDirectory(path)) {
      context.open(path).close();
    }
    server.serve(context, path, ViewerServer::url);
    return Status.OK;
  }
}
