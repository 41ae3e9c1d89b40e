package terrarium.cli.classroom;

import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.client.ClassClient;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.game.InputException;
import terrarium.replay.Remark;
import tools.jackson.databind.JsonNode;

/** {@code class remark REPLAY}. */
@Command(
    description = "Add a remark to a shared replay, or with no text print its discussion",
    sortOptions = false)
final class PostRemarkCommand implements Callable<Integer> {
  private static final Pattern SHARED =
      Pattern.compile("(?:.*shared(?:/|%2F))?(\\d{1,9})(?:\\.replay\\.zst.*)?");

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
    Matcher number = SHARED.matcher(replay);
    if (!number.matches()) {
      throw new InputException(
          "'" + replay + "' is not a shared replay; 'terrarium class status' lists them");
    }
    ClassClient client = server.client();
    String path = "api/shares/" + number.group(1);
    JsonNode share =
        text == null
            ? client.get(path)
            : client.post(path + "/remarks", Map.of("tick", tick, "text", text, "entity", entity));
    for (JsonNode remark : share.path("remarks")) {
      context
          .terminal()
          .print(
              new Remark(
                      remark.path("tick").asInt(),
                      remark.path("text").asString(),
                      remark.path("by").asString(),
                      remark.path("entity").asString())
                  .toString());
    }
    return Status.OK;
  }
}
