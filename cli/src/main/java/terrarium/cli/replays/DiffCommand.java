package terrarium.cli.replays;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.export.DiffJson;
import terrarium.replay.Replay;
import terrarium.rerun.Diff;
import terrarium.rerun.Difference;

/** {@code diff A B}. */
@Command(description = "Find the first tick, entity and field in which two replays differ")
final class DiffCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(index = "0", paramLabel = "A", description = "A replay")
  Path first = Path.of("");

  @Parameters(index = "1", paramLabel = "B", description = "Another")
  Path second = Path.of("");

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  DiffCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    try (Replay one = context.open(first);
        Replay other = context.open(second)) {
      Optional<Difference> difference = Diff.between(one, other, context.games());
      if (json) {
        context.terminal().printJson(difference.map(DiffJson::of).orElse(DiffJson.SAME));
      } else if (difference.isEmpty()) {
        context.terminal().print("The same, from tick 0 to " + one.lastTick() + ".");
      } else {
        context.terminal().print("First difference: " + difference.get().describe("A", "B"));
        context.terminal().print("Outcome, A -> B: " + outcomes(one, other));
      }
      return Status.passedIf(difference.isEmpty());
    }
  }

  private static String outcomes(Replay one, Replay other) {
    if (one.outcome().isEmpty() || other.outcome().isEmpty()) {
      return "unknown, because a summary is missing";
    }
    List<String> changes = Diff.ofOutcomes(one.outcome().get(), other.outcome().get());
    return changes.isEmpty() ? "the same scores, length and faults" : String.join("; ", changes);
  }
}
