package terrarium.tournament.run;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.files.FileNames;
import terrarium.host.files.ScratchFolder;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.UnreadSettings;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayWriter;

/** Loads a player, plays a match with it in every seat, and plays that again in a fresh JVM. */
public record PlayerCheck(
    Games games, Host host, HostOptions options, Setup setup, UnreadSettings unread) {
  public PlayerReport of(PlayerSpec player) throws IOException, InterruptedException {
    Game<?, ?> game = games.named(setup.game());
    Entrant entrant;
    try {
      entrant = host.resolve(game, player);
    } catch (InputException e) {
      String problem = FileNames.withLocaleFix(String.valueOf(e.getMessage()));
      return new PlayerReport(nameOf(player), player.player(), true, null, problem, null);
    }
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path replay = scratch.path().resolve("first");
      long start = System.nanoTime();
      Outcome outcome;
      String problem;
      try (Match match = Match.start(game, setup, List.of(entrant));
          OutputStream out = Files.newOutputStream(replay)) {
        outcome = ReplayWriter.record(match, out);
        problem = problemIn(match, outcome);
        unread.add(match);
      }
      double seconds = Math.round((System.nanoTime() - start) / 1e6) / 1000.0;
      Optional<String> difference =
          RepeatCheck.differenceFrom(replay, List.of(player), games, options);
      return new PlayerReport(
          entrant.name(),
          player.player(),
          problem != null,
          host.describe(game, player),
          problem,
          new PlayerReport.Trial(
              outcome.lastTick(),
              seconds,
              outcome.faults(),
              outcome.seats().stream().mapToLong(Outcome.SeatOutcome::refused).sum(),
              difference.isEmpty(),
              difference.orElse(null),
              outcome.seats().stream().anyMatch(seat -> seat.score() != null)));
    }
  }

  /** What a player is called, whether or not it loads. */
  public static String nameOf(PlayerSpec player) {
    try {
      return player.name().isEmpty() ? Host.usualName(player.player()) : player.name();
    } catch (InputException | IllegalArgumentException notEvenAName) {
      return player.player();
    }
  }

  private static @Nullable String problemIn(Match match, Outcome outcome) {
    for (int seat = 0; seat < outcome.seats().size(); seat++) {
      Outcome.FaultAt fault = outcome.seats().get(seat).firstFault();
      if (fault != null) {
        return "Seat %d first had a fault at tick %d: %s\n%s"
            .formatted(
                seat,
                fault.tick(),
                fault.cause().replace('_', ' '),
                match.notebook(seat).firstFault().orElse(""));
      }
    }
    return Objects.toString(outcome.violation(), null);
  }
}
