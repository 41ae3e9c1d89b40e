package terrarium.cli.classroom;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.api.RemarkRequest;
import terrarium.classroom.api.ShareAnswer;
import terrarium.classroom.client.ClassClient;
import terrarium.cli.Context;
import terrarium.cli.Status;

/** {@code class remark REPLAY}. */
@Command(
    description = "Add a remark to a shared replay, or with no text print its discussion",
    sortOptions = false)
final class PostRemarkCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "REPLAY", description = "A shared replay's number, name or link")
  String replay = "";

  @Option(
      names = "--tick",
      paramLabel = "N",
      description = "The tick that it is about (default: 0)")
  int tick;

  @Option(names = "--text", paramLabel = "TEXT", description = "The remark")
  @Nullable String text;

  @Option(
      names = "--entity",
      paramLabel = "KIND:ID",
      description = "What it is about, such as person:2")
  String entity = "";

  @Mixin ServerAccess server = new ServerAccess();

  PostRemarkCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    ClassClient client = server.client();
    ShareAnswer share =
        text == null
            ? client.shared(replay)
            : client.remark(replay, new RemarkRequest(tick, text, entity));
    share.remarks().forEach(remark -> context.terminal().print(remark.toString()));
    return Status.OK;
  }
}
