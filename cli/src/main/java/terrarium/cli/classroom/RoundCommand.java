package terrarium.cli.classroom;

import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.api.PreviewAnswer;
import terrarium.classroom.api.RoundAnswer;
import terrarium.classroom.client.ClassClient;
import terrarium.classroom.store.Round;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.cli.Terminal;
import terrarium.game.InputException;
import terrarium.progress.Stage;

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
      description = "freeze (and run), stop, resume, publish, unpublish or reopen")
  Round.Step step = Round.Step.FREEZE;

  @Parameters(index = "1", paramLabel = "NAME", description = "A round of class.yaml")
  String name = "";

  @Option(
      names = "--late",
      description = "With freeze: also take what was handed in after the deadline")
  boolean late;

  @Option(
      names = "--let-in",
      paramLabel = "GROUP@VERSION",
      description = "With freeze: let in this one late version; may be repeated")
  List<String> letIn = new ArrayList<>();

  @Option(names = "--dry-run", description = "With freeze: only say what it would change")
  boolean dryRun;

  @Option(
      names = "--yes",
      description = "With freeze: do not ask before changing a round's seeds or versions")
  boolean yes;

  @Mixin ServerAccess server = new ServerAccess();

  RoundCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    Terminal terminal = context.terminal();
    ClassClient client = server.client();
    if (step != Round.Step.FREEZE && (dryRun || !letIn.isEmpty())) {
      throw new InputException("--dry-run and --let-in go with freeze");
    }
    if (step == Round.Step.FREEZE && !isToBeFrozen(client)) {
      return Status.OK;
    }
    client.take(step, name, late, letIn);
    boolean runs = step == Round.Step.FREEZE || step == Round.Step.RESUME;
    RoundAnswer round = runs ? follow(client) : client.round(name);
    if (runs && round.messages() != null) {
      round.messages().forEach(terminal::warn);
    }
    terminal.print(
        name
            + " is "
            + ClassText.word(round.state())
            + (round.matches() == null
                ? "."
                : ", with " + round.played() + " of " + round.matches() + " matches played."));
    if (step == Round.Step.UNPUBLISH) {
      terminal.tell(
          "The groups no longer see it. 'freeze --dry-run' says what freezing it again would change.");
    }
    if (round.tournament() != null) {
      terminal.print(client.pageOfTournament(round.tournament()));
    }
    return Status.passedIf(!runs || round.state() != RoundAnswer.State.STOPPED);
  }

  /** Shows what a freeze would change, and at a terminal asks before a second one. */
  @SuppressWarnings("SystemConsoleNull") // Only Java 22 to 24 have a console without a terminal.
  private boolean isToBeFrozen(ClassClient client) throws InterruptedException {
    PreviewAnswer preview = client.preview(name, late, letIn);
    preview.lines().forEach(dryRun ? context.terminal()::print : context.terminal()::tell);
    Console console = System.console();
    boolean isFirst = client.round(name).state() == RoundAnswer.State.OPEN && !preview.newSeeds();
    return !dryRun
        && (yes
            || console == null
            || isFirst
            || Objects.toString(console.readLine("Freeze it? [y/N] "), "")
                .matches("(?i)\\s*y(es)?\\s*"));
  }

  private RoundAnswer follow(ClassClient client) throws InterruptedException {
    context.terminal().tell("The server is running " + name + ", and goes on if you leave.");
    RoundAnswer round = client.round(name);
    for (; round.underWay() && count(round.matches()) == 0; round = client.round(name)) {
      Thread.sleep(POLL_MILLIS);
    }
    try (Stage stage =
        context
            .terminal()
            .progress()
            .start("Playing", count(round.matches()) - count(round.played()), "matches")) {
      for (int shown = count(round.played()); round.underWay(); round = client.round(name)) {
        stage.step(count(round.played()) - shown);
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
