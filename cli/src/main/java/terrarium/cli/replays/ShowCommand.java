package terrarium.cli.replays;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.export.StateJson;
import terrarium.export.StateText;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.DetailedPlayback;

/** {@code show FILE --tick N}. */
@Command(description = "Print the whole state at one tick")
final class ShowCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A replay")
  Path file = Path.of("");

  @Option(
      names = "--tick",
      paramLabel = "N",
      description = "The tick; 0 is the initial state (default: the last)")
  @Nullable Integer tick;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  ShowCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    try (Replay replay = context.open(file)) {
      Playback playback = DetailedPlayback.of(replay, context.games());
      playback.seek(tick == null ? Math.max(0, replay.lastTick()) : tick);
      if (json) {
        StateJson.write(playback.world(), context.terminal().out());
      } else {
        StateText.lines(playback.world()).forEach(context.terminal()::print);
      }
    }
    return Status.OK;
  }
}
