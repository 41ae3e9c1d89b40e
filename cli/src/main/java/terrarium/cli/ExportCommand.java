package terrarium.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.export.StateJson;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.replay.Transcript;

/** {@code export FILE --format FORMAT}. */
@Command(description = "Write a replay in another format")
final class ExportCommand implements Callable<Integer> {
  enum Format {
    JSONL,
    REPLAY
  }

  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A replay")
  Path file = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "jsonl: one state a line (the default); replay: a full replay, even of a thin one")
  Format format = Format.JSONL;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where to write (default: standard output)")
  @Nullable Path output;

  ExportCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    try (Replay replay = context.open(file)) {
      if (output == null) {
        write(replay, context.terminal().out());
      } else {
        try (OutputFile target = OutputFile.derivedFrom(file, output)) {
          write(replay, target.stream());
          target.commit();
        }
      }
    }
    return Status.OK;
  }

  private void write(Replay replay, OutputStream out) throws IOException {
    switch (format) {
      case JSONL -> StateJson.writeAll(replay.play(context.games()), out);
      case REPLAY -> new Transcript(replay, context.games()).writeTo(out);
    }
  }
}
