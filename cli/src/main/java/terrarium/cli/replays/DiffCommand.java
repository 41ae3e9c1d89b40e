package terrarium.cli.replays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.export.DiffJson;
import terrarium.export.DiffText;
import terrarium.export.ReplayChange;
import terrarium.game.InputException;
import terrarium.host.files.GitRevision;
import terrarium.replay.Replay;

/** {@code diff A B}. */
@Command(
    description =
        "Find where two replays first differ, or what has changed between two folders of them")
final class DiffCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    MARKDOWN,
    JSON
  }

  private final Context context;

  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "A replay, a folder, or either as git:REV:PATH")
  String first = "";

  @Parameters(index = "1", paramLabel = "B", description = "Another")
  String second = "";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "text (the default), json, or markdown, with the scores, faults, refusals and events before and after")
  Format format = Format.TEXT;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  DiffCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    Path before = located(first);
    Path after = located(second);
    boolean folders = Files.isDirectory(before) || Files.isDirectory(after);
    if (folders && (Files.isRegularFile(before) || Files.isRegularFile(after))) {
      throw new InputException("give two replays, or two folders");
    }
    List<ReplayChange> changes =
        folders
            ? ReplayChange.inFolders(
                before, after, context::open, context.games(), context.terminal().progress())
            : List.of(
                ReplayChange.of(
                    String.valueOf(after.getFileName()),
                    before,
                    after,
                    context::open,
                    context.games()));
    if (changes.isEmpty()) {
      throw new InputException("neither folder holds any " + Replay.SUFFIX + " files");
    }
    Terminal terminal = context.terminal();
    switch (json ? Format.JSON : format) {
      case TEXT ->
          (folders ? DiffText.lines(changes) : DiffText.lines(changes.get(0)))
              .forEach(terminal::print);
      case MARKDOWN -> DiffText.markdown(changes, context.games()).forEach(terminal::print);
      case JSON -> terminal.printJson(folders ? DiffJson.of(changes) : DiffJson.of(changes.get(0)));
    }
    return Status.passedIf(changes.stream().allMatch(ReplayChange::isSame));
  }

  private static Path located(String typed) {
    return GitRevision.isOne(typed) ? GitRevision.locate(typed, Path.of("")) : Path.of(typed);
  }
}
