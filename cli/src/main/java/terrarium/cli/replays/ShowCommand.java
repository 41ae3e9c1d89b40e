package terrarium.cli.replays;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.Status;
import terrarium.export.DecisionText;
import terrarium.export.StateJson;
import terrarium.export.StateText;
import terrarium.game.InputException;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.rerun.Decision;
import terrarium.rerun.Decisions;
import terrarium.rerun.DetailedPlayback;

/** {@code show FILE --tick N}. */
@Command(description = "Print the whole state at one tick, or what a seat was shown to decide it")
final class ShowCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A replay")
  Path file = Path.of("");

  @Option(
      names = "--tick",
      paramLabel = "N",
      description = "The tick; 0 is the initial state (default: the last)")
  @Nullable Integer tick;

  @Option(
      names = "--as",
      paramLabel = "SEAT",
      description =
          "What this seat, a number or name, was shown to decide the tick, and its answer")
  @Nullable String seat;

  @Option(
      names = "--actor",
      paramLabel = "ID",
      description = "With --as, where a seat decides for several, such as cells: only this one")
  @Nullable Integer actor;

  @Option(names = "--json", description = "Print JSON")
  boolean json;

  ShowCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    if (actor != null && seat == null) {
      throw new InputException("--actor needs --as SEAT");
    }
    try (Replay replay = context.open(file)) {
      int wanted = tick == null ? Math.max(0, replay.lastTick()) : tick;
      if (seat != null) {
        showDecisions(replay, wanted, DecisionText.seatCalled(seat, replay));
        return Status.OK;
      }
      Playback playback = DetailedPlayback.of(replay, context.games());
      playback.seek(wanted);
      if (json) {
        StateJson.write(playback.world(), context.terminal().out());
      } else {
        StateText.lines(playback.world()).forEach(context.terminal()::print);
      }
    }
    return Status.OK;
  }

  private void showDecisions(Replay replay, int wanted, int number) {
    List<Decision> made = new Decisions(replay, context.games()).at(wanted, number);
    for (Decision decision : actor == null ? made : List.of(Decision.forActor(actor, made))) {
      (json ? List.of(decision.json(file.toString())) : DecisionText.lines(decision, replay))
          .forEach(context.terminal()::print);
    }
  }
}
