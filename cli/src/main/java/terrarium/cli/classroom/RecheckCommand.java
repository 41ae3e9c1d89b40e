package terrarium.cli.classroom;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.api.HandInAnswer;
import terrarium.classroom.client.ClassClient;
import terrarium.classroom.store.HandIn;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.game.InputException;

/** {@code class recheck GROUP [VERSION]}. */
@Command(
    description = "As the instructor: check a hand-in again; it keeps its time",
    sortOptions = false)
final class RecheckCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(index = "0", paramLabel = "GROUP", arity = "0..1", description = "Whose")
  String group = "";

  @Parameters(
      index = "1",
      paramLabel = "VERSION",
      arity = "0..1",
      description = "Which (default: the latest)")
  @Nullable Integer version;

  @Option(names = "--refused", description = "In place of a group: every hand-in that was refused")
  boolean refused;

  @Mixin ServerAccess server = new ServerAccess();

  RecheckCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (refused != group.isEmpty()) {
      throw new InputException("give either a group, or --refused");
    }
    ClassClient client = server.client();
    List<HandInAnswer> waiting =
        refused ? client.checkRefusedAgain() : List.of(client.checkAgain(group, version));
    if (waiting.isEmpty()) {
      context.terminal().tell("No hand-in stands refused.");
    }
    boolean allPass = true;
    for (HandInAnswer handIn : waiting) {
      HandInAnswer checked = client.awaitCheck(handIn);
      context
          .terminal()
          .print(
              checked.group() + "@" + checked.version() + " is " + ClassText.word(checked.state()));
      if (checked.state() == HandIn.State.REFUSED) {
        context.terminal().print(ClassText.report(checked.report()));
        allPass = false;
      }
    }
    return Status.passedIf(allPass);
  }
}
