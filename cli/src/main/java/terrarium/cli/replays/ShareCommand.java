package terrarium.cli.replays;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.export.Audience;
import terrarium.export.Sharing;

/** {@code share PATH -o PATH}. */
@Command(
    description =
        "Copy replays without their settings, logs, drawings, stack traces and player source")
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

  @Option(
      names = "--keep",
      paramLabel = "NAME",
      split = ",",
      description = "Keep the private material of seats with this name; may be repeated")
  List<String> keep = new ArrayList<>();

  @Option(
      names = "--hide-code",
      description =
          "Also leave out actions that are code, such as Ants brains, but for kept and built-in players. The copy cannot be re-run")
  boolean hideCode;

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
            Audience.anyone(keep).hidingCode(hideCode),
            context.outputs(),
            context.terminal()::warn,
            context.terminal()::error);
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
                  + " with no private material"
                  + (keep.isEmpty() ? "" : " but that of " + String.join(", ", keep)));
    }
    return tally.unreadable() == 0 ? Status.OK : Status.BAD_INPUT;
  }
}
