package terrarium.cli.classroom;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import terrarium.classroom.api.PracticeAnswer;
import terrarium.classroom.client.ClassClient;
import terrarium.classroom.store.Practice;
import terrarium.classroom.work.PracticeRequest;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.cli.options.Browser;
import terrarium.export.TextTable;
import terrarium.replay.OutputFormat;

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
    if (output != null) {
      context.outputs().writes(output, OutputFormat.REPLAY);
    }
    ClassClient client = server.client();
    PracticeAnswer match =
        client.practise(new PracticeRequest(new ArrayList<>(players), setting - 1, seed));
    if (match.ahead() != null && match.ahead() > 0) {
      terminal.tell("Waiting behind " + match.ahead() + " in the queue.");
    }
    match = client.await(match, latest -> latest.replay() != null || latest.hasEnded());
    if (match.replay() != null) {
      String page = client.pageOfReplay(match.replay());
      terminal.tell("Watch it at " + page);
      if (view) {
        Browser.open(terminal, URI.create(page));
      }
    }
    match = client.await(match, PracticeAnswer::hasEnded);
    if (json) {
      ClassText.printJson(terminal, match);
    }
    if (match.state() == Practice.State.FAILED) {
      terminal.error("the match failed: " + match.problem());
      return Status.passedIf(false);
    }
    String replay = Objects.toString(match.replay(), "");
    if (!json) {
      terminal.print(replay + ", seed " + match.seed() + ": " + ClassText.players(match));
      terminal.print(resultsOf(match), "  ");
    }
    if (output != null) {
      client.downloads().replay(replay).saveAs(output);
    }
    return Status.OK;
  }

  private static TextTable resultsOf(PracticeAnswer match) {
    TextTable table = new TextTable();
    table.add(List.of("Seat", "Player", "Score", "Faults"));
    List<String> scores = ClassText.scores(match);
    for (int seat = 0; seat < scores.size(); seat++) {
      table.add(
          List.of(
              Integer.toString(seat),
              requireNonNull(match.seats()).get(seat),
              scores.get(seat),
              requireNonNull(match.faults()).get(seat).toString()));
    }
    return table;
  }
}
