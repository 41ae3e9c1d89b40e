package terrarium.cli.classroom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.api.ShareAnswer;
import terrarium.classroom.client.ClassClient;
import terrarium.classroom.store.Share;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.host.files.ScratchFolder;

/** {@code class share FILE}. */
@Command(description = "Upload a replay for one group or the whole class", sortOptions = false)
final class UploadReplayCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(
      paramLabel = "FILE",
      description = "A replay, or a practice match's name in 'class status'")
  Path file = Path.of("");

  @Option(
      names = "--with",
      paramLabel = "GROUP",
      description = "Who gets it (default: the whole class)")
  String group = "";

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      description = "What the list calls it (default: the file's name)")
  @Nullable String title;

  @Option(
      names = "--keep-notes",
      description = "Keep its notes, settings and brains, of every seat")
  boolean keepsNotes;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  @Mixin ServerAccess server = new ServerAccess();

  UploadReplayCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    ClassClient client = server.client();
    if (Files.exists(file) || !file.startsWith("practice")) {
      return share(client, file);
    }
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path fetched = scratch.path().resolve("practice");
      client.downloads().replay("practice/" + file.getFileName()).saveAs(fetched);
      return share(client, fetched);
    }
  }

  private int share(ClassClient client, Path replay) throws InterruptedException {
    Terminal terminal = context.terminal();
    context.open(replay).close();
    ShareAnswer share =
        client.share(
            replay,
            group,
            Objects.requireNonNullElse(title, String.valueOf(file.getFileName())),
            keepsNotes);
    if (json) {
      ClassText.printJson(terminal, share);
    }
    if (share.state() == Share.State.REFUSED) {
      terminal.error(file + " is refused: " + share.report());
    } else if (!json) {
      terminal.print(client.pageOfReplay(Objects.toString(share.replay(), "")));
      terminal.print(
          "It is shared with %s, %s its notes, and marked %s:"
              .formatted(
                  ClassText.recipient(share),
                  keepsNotes ? "with" : "without",
                  ClassText.word(Objects.requireNonNull(share.verdict()))));
      terminal.print(ClassText.report(share.report()));
    }
    return Status.passedIf(
        share.state() == Share.State.SHARED && share.verdict() != Share.Verdict.FAILED);
  }
}
