package terrarium.cli.replays;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.RecordingOptions;
import terrarium.cli.options.ServerOptions;
import terrarium.game.InputException;
import terrarium.replay.Replay;

/** {@code view PATH}. */
@Command(description = "Watch a replay, or a folder of them, in the browser")
final class ViewCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(
      paramLabel = "PATH",
      arity = "0..1",
      description = "A replay or a folder (default: replays)")
  Path path = RecordingOptions.DEFAULT_FOLDER;

  @Option(names = "--tick", paramLabel = "N", description = "Open one replay paused at this tick")
  @Nullable Integer tick;

  @Mixin ServerOptions server = new ServerOptions();

  ViewCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (!Files.isDirectory(path)) {
      try (Replay replay = context.open(path)) {
        Optional.ofNullable(tick).ifPresent(replay::requireTick);
      }
    } else if (tick != null) {
      throw new InputException(path + ": --tick needs one replay, and this is a folder");
    }
    server.serve(
        context, path, viewer -> URI.create(viewer.url() + (tick == null ? "" : "&tick=" + tick)));
    return Status.OK;
  }
}
