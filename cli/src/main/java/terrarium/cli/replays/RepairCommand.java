package terrarium.cli.replays;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.export.Repair;
import terrarium.export.VerdictText;
import terrarium.replay.Replay;

/** {@code repair FILE -o FILE}. */
@Command(description = "Salvage a cut or damaged replay into a valid one")
final class RepairCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A replay, or the .partial file of a killed run")
  Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The replay to write")
  Path output = Path.of("");

  @Option(
      names = "--keep-gaps",
      description = "Also keep the ticks after a gap; the result then needs verify --partial")
  boolean keepGaps;

  RepairCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Terminal terminal = context.terminal();
    try (Replay damaged = context.open(file)) {
      context.outputs().writesReplays(List.of(output));
      Repair repair = Repair.of(damaged, output, keepGaps, context.games());
      int last = repair.outcome().lastTick();
      terminal.print(
          repair.verdict().hasFailure()
              ? file + ": what can be read of it fails a check, so nothing was written"
              : output
                  + ": up to tick "
                  + last
                  + (repair.outcome().unfinished()
                      ? " of an unfinished match"
                      : ", the end of the match"));
      terminal.print(VerdictText.table(repair.verdict()), "  ");
      if (last < damaged.lastTick()) {
        terminal.tell(
            "More can be read after the gap, up to tick "
                + damaged.lastTick()
                + ", but cannot be re-run; --keep-gaps keeps it.");
      }
      return Status.passedIf(!repair.verdict().hasFailure());
    }
  }
}
