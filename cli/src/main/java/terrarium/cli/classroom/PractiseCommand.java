package terrarium.cli.classroom;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.classroom.client.ClassClient;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.cli.options.ServerOptions;
import terrarium.export.TextTable;
import tools.jackson.databind.JsonNode;

/** {@code class practise}. */
@Command(description = "Ask for a practice match, and wait for its result", sortOptions = false)
final class PractiseCommand implements Callable<Integer> {
  private final Context context;

  @Option(
      names = {"-p", "--players"},
      paramLabel = "NAME",
      split = ",",
      description =
          "Groups, built-ins, and YOU@VERSION, in the order of the seats. You sit first unless you are listed")
  List<String> players = new ArrayList<>();

  @Option(
      names = "--setting",
      paramLabel = "N",
      description = "Its number in 'class status' (default: 1)")
  int setting = 1;

  @Option(
      names = {"-s", "--seed"},
      paramLabel = "SEED",
      description = "The seed (default: a random one)")
  String seed = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Also download the replay")
  @Nullable Path output;

  @Option(names = "--view", description = "Watch it in the browser as it is played")
  boolean view;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  @Mixin ServerAccess server = new ServerAccess();

  PractiseCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Terminal terminal = context.terminal();
    ClassClient client = server.client();
    JsonNode match =
        client.post(
            "api/practice", Map.of("players", players, "setting", setting - 1, "seed", seed));
    String path = "api/practice/" + match.path("id");
    if (match.path("ahead").asInt(0) > 0) {
      terminal.tell("Waiting behind " + match.path("ahead") + " in the queue.");
    }
    match =
        client.await(
            path, each -> each.has("replay") || ClassText.isIn(each, "failed", "finished"));
    if (match.has("replay")) {
      terminal.tell("Watch it at " + ClassText.pageOf(client, match));
      if (view) {
        ServerOptions.browse(terminal, URI.create(ClassText.pageOf(client, match)));
      }
    }
    match = client.await(path, each -> ClassText.isIn(each, "failed", "finished"));
    if (json) {
      ClassText.printJson(terminal, match);
    }
    if (ClassText.isIn(match, "failed")) {
      terminal.error("the match failed: " + match.path("problem").asString());
      return Status.passedIf(false);
    }
    if (!json) {
      print(match);
    }
    if (output != null) {
      client.download("replays/" + match.path("replay").asString(), output);
    }
    return Status.OK;
  }

  private void print(JsonNode match) {
    context
        .terminal()
        .print(
            match.path("replay").asString()
                + ", seed "
                + match.path("seed").asString()
                + ": "
                + ClassText.players(match));
    TextTable table = new TextTable();
    table.add(List.of("Seat", "Player", "Score", "Faults"));
    for (int seat = 0; seat < match.path("seats").size(); seat++) {
      JsonNode score = match.path("scores").path(seat);
      table.add(
          List.of(
              Integer.toString(seat),
              match.path("seats").path(seat).asString(),
              score.isNull() ? "none" : score.toString(),
              match.path("faults").path(seat).toString()));
    }
    context.terminal().print(table, "  ");
  }
}
