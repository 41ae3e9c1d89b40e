package terrarium.cli.classroom;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.api.RoundAnswer;
import terrarium.classroom.client.ClassClient;
import terrarium.classroom.client.ClassClient.RoundStep;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.cli.options.Progress;

/** {@code class round STEP NAME}. */
@Command(
    description = "As the instructor: freeze and run a round, or publish it",
    sortOptions = false)
final class RoundCommand implements Callable<Integer> {
  private static final long POLL_MILLIS = 500;

  private final Context context;

  @Parameters(
      index = "0",
      paramLabel = "STEP",
      description = "freeze (and run), stop, resume, publish or unpublish")
  RoundStep step = RoundStep.FREEZE;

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
    client.take(step, name, late);
    boolean runs = step == RoundStep.FREEZE || step == RoundStep.RESUME;
    RoundAnswer round = runs ? follow(client) : client.round(name);
    if (runs && round.messages() != null) {
      round.messages().forEach(terminal::warn);
    }
    terminal.print(
        "%s is %s, with %s of %s matches played."
            .formatted(
                name,
                ClassText.word(round.state()),
                count(round.played()),
                count(round.matches())));
    if (step == RoundStep.UNPUBLISH) {
      terminal.tell(
          "The groups no longer see it. If you freeze it again, it gets new seeds, and every match is played again.");
    }
    if (round.tournament() != null) {
      terminal.print(client.pageOfTournament(round.tournament()));
    }
    return Status.passedIf(!runs || round.state() != RoundAnswer.State.STOPPED);
  }

  private RoundAnswer follow(ClassClient client) throws InterruptedException {
    context.terminal().tell("The server is running " + name + ", and goes on if you leave.");
    RoundAnswer round = client.round(name);
    for (; round.underWay() && count(round.matches()) == 0; round = client.round(name)) {
      Thread.sleep(POLL_MILLIS);
    }
    try (Progress progress = new Progress(context.terminal(), count(round.matches()))) {
      for (int shown = 0; round.underWay(); round = client.round(name)) {
        progress.step(count(round.played()) - shown, "");
        shown = count(round.played());
        Thread.sleep(POLL_MILLIS);
      }
    }
    return round;
  }

  private static int count(@Nullable Long matches) {
    return matches == null ? 0 : Math.toIntExact(matches);
  }
}
