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
import terrarium.classroom.client.ClassClient;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.host.files.ScratchFolder;
import tools.jackson.databind.JsonNode;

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
      client.download(
          "replays/practice/" + ClassClient.encode(String.valueOf(file.getFileName())), fetched);
      return share(client, fetched);
    }
  }

  private int share(ClassClient client, Path replay) throws InterruptedException {
    Terminal terminal = context.terminal();
    context.open(replay).close();
    String query =
        "?to="
            + ClassClient.encode(group)
            + "&keep="
            + keepsNotes
            + "&title="
            + ClassClient.encode(
                Objects.requireNonNullElse(title, String.valueOf(file.getFileName())));
    JsonNode sent =
        client.upload(
            "api/shares" + query,
            replay,
            client.get("api/class").at("/limits/replayBytes").asLong());
    JsonNode share =
        client.await("api/shares/" + sent.path("id"), each -> !ClassText.isIn(each, "checking"));
    if (json) {
      ClassText.printJson(terminal, share);
    }
    if (ClassText.isIn(share, "refused")) {
      terminal.error(file + " is refused: " + share.path("report").asString());
    } else if (!json) {
      terminal.print(ClassText.pageOf(client, share));
      terminal.print(
          "It is shared with "
              + share.path("to").asString("the class")
              + ", "
              + (keepsNotes ? "with" : "without")
              + " its notes, and marked "
              + share.path("verdict").asString()
              + ":");
      terminal.print(ClassText.report(share));
    }
    return Status.passedIf(
        ClassText.isIn(share, "shared") && !share.path("verdict").asString().equals("failed"));
  }
}
