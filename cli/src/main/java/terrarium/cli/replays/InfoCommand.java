package terrarium.cli.replays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.options.ResultText;
import terrarium.export.ReplayInfo;
import terrarium.replay.Replay;

/** {@code info FILE}. */
@Command(description = "Describe a replay: its setting, result, faults and private material")
final class InfoCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A replay")
  Path file = Path.of("");

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  InfoCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    try (Replay replay = context.open(file)) {
      if (json) {
        context.terminal().printJson(ReplayInfo.of(replay, file.toString()));
      } else {
        ReplayInfo.lines(replay, context.games(), ResultText.size(Files.size(file)))
            .forEach(context.terminal()::print);
      }
    }
    return Status.OK;
  }
}
