package terrarium.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.export.Sharing;
import terrarium.game.InputException;
import terrarium.replay.OutputFile;
import terrarium.replay.Replay;
import terrarium.replay.ReplayFolder;
import terrarium.tournament.run.TournamentFolder;

/** {@code share PATH -o PATH}. */
@Command(description = "Copy replays without their logs, drawings, stack traces and player source")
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

  ShareCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    List<Path> files = ReplayFolder.listSome(path);
    OutputFile.refuseToReplace(path, output);
    Sharing sharing = new Sharing(context.games(), keep);
    sharing.checkNames(files);
    int shared = 0;
    for (Path file : files) {
      try (Replay replay = context.open(file)) {
        sharing.share(replay, targetOf(file));
        shared++;
      } catch (InputException e) {
        context.terminal().error(String.valueOf(e.getMessage()));
      }
    }
    if (new TournamentFolder(path).hasPlan()) {
      new TournamentFolder(output).write(new TournamentFolder(path).plan());
    }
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
    return shared == files.size() ? Status.OK : Status.BAD_INPUT;
  }

  private Path targetOf(Path file) {
    if (Files.isDirectory(path)) {
      return output.resolve(path.relativize(file));
    }
    return Files.isDirectory(output) ? output.resolve(file.getFileName()) : output;
  }
}
