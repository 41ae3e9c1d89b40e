package terrarium.cli.replays;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.export.Sharing;

/** {@code share PATH -o PATH}. */
@Command(
    description =
        "Copy replays without their logs, drawings, stack traces, settings, paths and players' code")
final class ShareCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "PATH", description = "A replay, or a folder of them")
  Path path = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      required = true,
      description = "The file or folder to write")
  Path output = Path.of("");

  @Mixin PrivacyOptions options = new PrivacyOptions();

  ShareCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Sharing sharing = new Sharing(context.games());
    Sharing.Tally tally =
        sharing.shareAll(
            path,
            output,
            options.privacy(null),
            context.outputs(),
            context.terminal()::warn,
            context.terminal()::error,
            context.terminal().progress());
    int shared = tally.shared();
    sharing.warnings().forEach(context.terminal()::warn);
    if (shared > 0) {
      context
          .terminal()
          .print(
              output
                  + ": "
                  + shared
                  + (shared == 1 ? " replay" : " replays")
                  + " with "
                  + sharing.describe(options.privacy(null)));
    }
    return tally.unreadable() == 0 ? Status.OK : Status.BAD_INPUT;
  }
}
