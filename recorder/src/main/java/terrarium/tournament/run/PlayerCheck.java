package terrarium.tournament.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.host.files.FileNames;
import terrarium.host.files.ScratchFolder;
import terrarium.host.java.JavaPlayer;
import terrarium.host.java.plain.NotPlain;
import terrarium.match.UnreadSettings;
import terrarium.play.Jobs;
import terrarium.play.MatchOrder;
import terrarium.play.MatchReport;
import terrarium.play.PooledMatches;
import terrarium.replay.Outcome;

/** Loads a player, and plays a match with it in every seat, twice and in two JVMs. */
public record PlayerCheck(Host host, Setup setup, UnreadSettings unread) {
  public PlayerReport of(PlayerSpec player) throws IOException, InterruptedException {
    Game<?, ?> game = host.workers().games().named(setup.game());
    String name;
    try {
      name = host.resolve(game, player).name();
    } catch (InputException e) {
      String problem = FileNames.withLocaleFix(String.valueOf(e.getMessage()));
      return new PlayerReport(
          nameOf(player), player.player(), true, null, false, null, problem, null);
    }
    Optional<JavaPlayer> java = host.javaOf(game, player);
    NotPlain notPlain = java.flatMap(found -> found.plain().finding()).orElse(null);
    PooledMatches matches = PooledMatches.of(host, game, List.of(player));
    MatchOrder order = MatchOrder.ofAll(setup, matches.roster());
    try (ScratchFolder scratch = ScratchFolder.create();
        Jobs beside = new Jobs(1)) {
      Path replay = scratch.path().resolve("first");
      Path again = scratch.path().resolve("again");
      Future<MatchReport> second =
          beside.start(() -> matches.withOtherHashes().record(order, true, again));
      long start = System.nanoTime();
      MatchReport first = matches.record(order, true, replay);
      double seconds = Math.round((System.nanoTime() - start) / 1e6) / 1000.0;
      Outcome outcome = first.outcome();
      String problem =
          outcome == null
              ? "Its match could not be played: " + first.loss()
              : problemIn(first, outcome);
      PlayerReport.Trial trial = null;
      if (outcome != null) {
        unread.add(name, player.settings().keySet(), first.unreadSettings());
        trial =
            trialOf(
                first, outcome, seconds, RepeatCheck.between(replay, again, Jobs.await(second)));
      }
      return new PlayerReport(
          name,
          player.player(),
          problem != null,
          host.describe(game, player),
          java.isPresent() && notPlain == null,
          notPlain,
          problem,
          trial);
    }
  }

  private static PlayerReport.Trial trialOf(
      MatchReport report, Outcome outcome, double seconds, Optional<String> difference) {
    return new PlayerReport.Trial(
        outcome.lastTick(),
        seconds,
        outcome.faults(),
        outcome.seats().stream().mapToLong(Outcome.SeatOutcome::refused).sum(),
        outcome.seats().stream()
            .flatMap(seat -> seat.refusals().entrySet().stream())
            .collect(
                Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Long::sum, TreeMap::new))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .orElse(null),
        difference.isEmpty(),
        difference.orElse(null),
        outcome.seats().stream().anyMatch(seat -> seat.score() != null),
        report.seats().stream().flatMap(seat -> Stream.ofNullable(seat.timeUsed())).toList());
  }

  /** What a player is called, whether or not it loads. */
  public static String nameOf(PlayerSpec player) {
    try {
      return player.name().isEmpty() ? Host.usualName(player.player()) : player.name();
    } catch (InputException | IllegalArgumentException notEvenAName) {
      return player.player();
    }
  }

  private static @Nullable String problemIn(MatchReport report, Outcome outcome) {
    for (int seat = 0; seat < outcome.seats().size(); seat++) {
      Outcome.FaultAt fault = outcome.seats().get(seat).firstFault();
      if (fault != null) {
        return "Seat %d first had a fault at tick %d: %s\n%s"
            .formatted(
                seat,
                fault.tick(),
                fault.cause().replace('_', ' '),
                report.seats().get(seat).firstFault());
      }
    }
    return Objects.toString(outcome.violation(), null);
  }
}
