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
import terrarium.export.Remarking;
import terrarium.replay.OutputFile;
import terrarium.replay.Remark;
import terrarium.replay.Replay;

/** {@code remark FILE --tick N --text TEXT -o FILE}. */
@Command(description = "Copy a replay, with a comment on one tick", sortOptions = false)
final class RemarkCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A replay")
  Path file = Path.of("");

  @Option(
      names = "--tick",
      paramLabel = "N",
      required = true,
      description = "The tick that it is about")
  int tick;

  @Option(names = "--text", paramLabel = "TEXT", required = true, description = "The comment")
  String text = "";

  @Option(names = "--by", paramLabel = "NAME", description = "Who says so")
  String by = "";

  @Option(names = "--select", paramLabel = "KIND:ID", description = "The entity that it is about")
  String entity = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The copy to write")
  Path output = Path.of("");

  RemarkCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    try (Replay replay = Replay.open(file)) {
      List<Remark> remarks = Remarking.withOneMore(replay, context.games(), tick, text, by, entity);
      context.outputs().reads(file);
      context.outputs().writesReplays(List.of(output));
      try (OutputFile copy = new OutputFile(output)) {
        replay.copyWith(remarks, copy.stream());
        copy.commit();
      }
      int count = remarks.size();
      context.terminal().print(output + ": " + count + (count == 1 ? " remark" : " remarks"));
    }
    return Status.OK;
  }
}
