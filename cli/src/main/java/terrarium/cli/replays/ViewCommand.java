package terrarium.cli.replays;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.analysis.sql.Checks;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.CheckOption;
import terrarium.cli.options.ServerOptions;
import terrarium.game.InputException;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;

/** {@code view PATH}. */
@Command(description = "Watch a replay, or a folder of them, in the browser")
final class ViewCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(
      index = "0",
      paramLabel = "PATH",
      arity = "0..1",
      description = "A replay or a folder (default: replays)")
  Path path = ReplayFolder.USUAL;

  @Parameters(
      index = "1",
      paramLabel = "OTHER",
      arity = "0..1",
      description = "A second replay, to watch beside the first")
  @Nullable Path other;

  @Option(names = "--tick", paramLabel = "N", description = "Open one replay paused at this tick")
  @Nullable Integer tick;

  @Mixin CheckOption check = new CheckOption();

  @Mixin ServerOptions server = new ServerOptions();

  ViewCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!Files.isDirectory(path)) {
      try (Replay replay = context.open(path)) {
        Optional.ofNullable(tick).ifPresent(replay::requireTick);
      }
    } else if (tick != null) {
      throw new InputException(path + ": --tick needs one replay, and this is a folder");
    }
    if (other != null) {
      if (Files.isDirectory(path) || Files.isDirectory(other)) {
        throw new InputException("give one folder, or two replays to watch side by side");
      }
      context.open(other).close();
    }
    try (Checks checks = check.readForOneMatch(context)) {
      if (!checks.isEmpty()) {
        if (other != null) {
          throw new InputException(
              "--check needs one replay or a folder, and not two side by side");
        }
        checks.prepareForFiles(ReplayFolder.listSome(path));
      }
      server.serve(
          context,
          other == null ? List.of(path) : List.of(path, other),
          checks.isEmpty() ? null : checks,
          viewer -> URI.create(viewer.url() + (tick == null ? "" : "&tick=" + tick)));
    }
    return Status.OK;
  }
}
