package terrarium.cli.classroom;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.client.ClassClient;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.cli.options.Progress;
import tools.jackson.databind.JsonNode;

/** {@code class round STEP NAME}. */
@Command(
    description = "As the instructor: freeze and run a round, or publish it",
    sortOptions = false)
final class RoundCommand implements Callable<Integer> {
  private static final long POLL_MILLIS = 500;

  enum Step {
    FREEZE,
    STOP,
    RESUME,
    PUBLISH,
    UNPUBLISH
  }

  private final Context context;

  @Parameters(
      index = "0",
      paramLabel = "STEP",
      description = "freeze (and run), stop, resume, publish or unpublish")
  Step step = Step.FREEZE;

  @Parameters(index = "1", paramLabel = "NAME", description = "A round of class.yaml")
  String name = "";

  @Option(
      names = "--late",
      description = "With freeze: also take what was handed in after the deadline")
  boolean late;

  @Mixin ServerAccess server = new ServerAccess();

  RoundCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    Terminal terminal = context.terminal();
    ClassClient client = server.client();
    client.post(
        "api/rounds/"
            + ClassClient.encode(name)
            + "/"
            + step.name().toLowerCase(Locale.ROOT)
            + "?late="
            + late,
        Map.of());
    boolean runs = step == Step.FREEZE || step == Step.RESUME;
    JsonNode round = runs ? follow(client) : roundIn(client);
    if (runs) {
      round.path("messages").forEach(message -> terminal.warn(message.asString()));
    }
    terminal.print(
        name
            + " is "
            + round.path("state").asString()
            + ", with "
            + round.path("played")
            + " of "
            + round.path("matches")
            + " matches played.");
    if (step == Step.UNPUBLISH) {
      terminal.tell(
          "The groups no longer see it. If you freeze it again, it gets new seeds, and every match is played again.");
    }
    if (round.has("tournament")) {
      terminal.print(client.page("?tournament=" + round.path("tournament").asString()));
    }
    return Status.passedIf(!runs || !ClassText.isIn(round, "stopped"));
  }

  private JsonNode follow(ClassClient client) throws InterruptedException {
    context.terminal().tell("The server is running " + name + ", and goes on if you leave.");
    JsonNode round = roundIn(client);
    for (; isUnderWay(round) && round.path("matches").asLong() == 0; round = roundIn(client)) {
      Thread.sleep(POLL_MILLIS);
    }
    try (Progress progress = new Progress(context.terminal(), round.path("matches").asInt())) {
      for (int shown = 0; isUnderWay(round); round = roundIn(client)) {
        progress.step(round.path("played").asInt() - shown, "");
        shown = round.path("played").asInt();
        Thread.sleep(POLL_MILLIS);
      }
    }
    return round;
  }

  private static boolean isUnderWay(JsonNode round) {
    return ClassText.isIn(round, "freezing", "running");
  }

  private JsonNode roundIn(ClassClient client) throws InterruptedException {
    return client
        .get("api/class")
        .path("rounds")
        .valueStream()
        .filter(round -> round.path("name").asString().equals(name))
        .findFirst()
        .orElseThrow();
  }
}
