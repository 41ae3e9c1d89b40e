package terrarium.cli.matches;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import terrarium.cli.Context;
import terrarium.cli.options.RecordingOptions;
import terrarium.cli.options.SeatOptions;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.replay.Replay;
import terrarium.rerun.Fork;

/** {@code fork FILE --at N --seat K=PLAYER}. */
@Command(
    description = "Continue a replay from a tick, with other players",
    sortOptions = false,
    abbreviateSynopsis = true)
final class ForkCommand implements Callable<Integer> {
  private final Context context;

  @Parameters(paramLabel = "FILE", description = "A replay")
  Path file = Path.of("");

  @Option(
      names = "--at",
      paramLabel = "N",
      required = true,
      description = "The last tick that stays as it was")
  int tick;

  @Mixin SeatOptions seats = new SeatOptions();
  @Mixin RecordingOptions recording = new RecordingOptions();

  ForkCommand(Context context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Replay parent = context.open(file)) {

      Fork fork = Fork.of(parent, tick, seats.assignment(context), context.games());
      try (Match match = fork.match()) {
        recording.claimOutputs(context, match.game());
        for (int seat = 0; seat < match.entrants().size(); seat++) {
          if (match.entrants().get(seat).origin() == Entrant.Origin.REPEATED) {
            String name = match.entrants().get(seat).name();
            context
                .terminal()
                .tell(
                    "Seat "
                        + seat
                        + " ("
                        + name
                        + ") repeats its recorded actions and then does nothing; to have it play, add -p "
                        + name
                        + "=PLAYER");
          }
        }
        String name = file.getFileName().toString().replaceFirst("\\..*", "") + "-at-" + tick;
        return recording.record(context, match, fork.header(), fork.notes(), name);
      }
    }
  }
}
