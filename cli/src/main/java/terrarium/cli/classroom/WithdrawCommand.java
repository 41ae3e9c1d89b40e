package terrarium.cli.classroom;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.classroom.api.ClassAnswer;
import terrarium.classroom.api.HandInAnswer;
import terrarium.classroom.client.ClassClient;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.game.InputException;

/** {@code class withdraw VERSION}. */
@Command(
    description = "Take a hand-in back, and delete its files unless a frozen round used it",
    sortOptions = false)
final class WithdrawCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "VERSION", description = "Its number in 'class status'")
  int version;

  @Option(names = "--group", paramLabel = "GROUP", description = "As the instructor: whose")
  @Nullable String group;

  @Mixin ServerAccess server = new ServerAccess();

  WithdrawCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws InterruptedException {
    ClassClient client = server.client();
    ClassAnswer overview = client.overview();
    if (group == null && overview.instructor()) {
      throw new InputException("say whose it is, with --group");
    }
    HandInAnswer withdrawn =
        client.withdraw(Objects.requireNonNullElse(group, overview.you()), version);
    context
        .terminal()
        .print(
            "Version "
                + version
                + " is withdrawn, and its files "
                + (withdrawn.hasFiles() ? "stay, since a frozen round used it." : "are deleted."));
    return Status.OK;
  }
}
