package terrarium.check;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import terrarium.analysis.sql.CheckResult;
import terrarium.analysis.sql.Checks;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.files.ScratchFolder;
import terrarium.match.Match;
import terrarium.player.Player;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayFolder;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.SeatAssignment;
import terrarium.world.Supported;

/** Matches and regression tests as single calls, for a player's own unit tests. */
@Supported
public final class Trials {
  private static final RegressionRule NO_WORSE = new RegressionRule(true, false, false, true);
  private static final RegressionRule UNCHANGED = new RegressionRule(false, false, false, true);

  private Trials() {}

  /**
   * Plays a match with this player in every seat. Its class is called as it is, with no time limit,
   * so a debugger works and neither statics nor {@code Math.random} are tamed.
   *
   * @param parameters by long option name, such as {@code time}
   * @throws AssertionError if the match breaks an invariant
   */
  public static Outcome play(
      String gameName,
      Map<String, String> parameters,
      long seed,
      Supplier<? extends Player<?, ?>> player) {
    return play(gameName, parameters, seed, player, List.of());
  }

  /**
   * The same, with a check or a folder of them. A match that fails one is kept in {@code replays}.
   *
   * @throws AssertionError if the match breaks an invariant or fails a check
   */
  public static Outcome play(
      String gameName,
      Map<String, String> parameters,
      long seed,
      Supplier<? extends Player<?, ?>> player,
      Path checks) {
    return play(gameName, parameters, seed, player, List.of(checks));
  }

  private static Outcome play(
      String gameName,
      Map<String, String> parameters,
      long seed,
      Supplier<? extends Player<?, ?>> player,
      List<Path> checkPaths) {
    Games games = Games.installed();
    Game<?, ?> game = games.named(gameName);
    try (Checks checks = checksIn(checkPaths, games);
        ScratchFolder scratch = ScratchFolder.create();
        Match match =
            Match.start(
                game, Setup.of(game, parameters, seed, 1), List.of(OwnClass.entrant(player)))) {
      Path file = scratch.path().resolve(game.name() + "-" + seed);
      Outcome outcome;
      try (OutputStream out = Files.newOutputStream(file)) {
        outcome = ReplayWriter.record(match, out);
      }
      if (outcome.violation() != null) {
        throw new AssertionError(outcome.violation());
      }
      List<CheckResult> failed = checks.on(file).stream().filter(CheckResult::failed).toList();
      if (!failed.isEmpty()) {
        Path kept = new TodaysMatches(ReplayFolder.USUAL).keep(file, file);
        requireNone(failed.stream().flatMap(check -> check.movedTo(kept).lines().stream()));
      }
      return outcome;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The decision that a seat made for a tick of a replay. Its view is of the tick before. */
  public static Moment moment(Path replay, int tick, int seat) {
    return Moment.of(replay, tick, seat, Games.installed());
  }

  /**
   * As {@code terrarium test FOLDER --seat SEAT=PLAYER --no-worse}.
   *
   * @throws AssertionError if in any replay a replaced seat scores worse or has a new fault, or a
   *     seat has no player
   */
  public static void assertNoWorse(Path folder, String... seats) {
    test(folder, List.of(seats), List.of(), NO_WORSE, List.of());
  }

  /** The same, with {@code --check CHECKS}. */
  public static void assertNoWorse(Path folder, Path checks, String... seats) {
    test(folder, List.of(seats), List.of(), NO_WORSE, List.of(checks));
  }

  /** Another name for {@link #assertNoWorse(Path, String...)}. */
  public static void assertNoWorseStrictly(Path folder, String... seats) {
    assertNoWorse(folder, seats);
  }

  /**
   * As {@link #assertNoWorse(Path, String...)} with {@code --no-strict}: the seats of players that
   * you do not have repeat their recorded actions.
   */
  public static void assertNoWorseBesideRecorded(Path folder, String seat, String... moreSeats) {
    List<String> seats = Stream.concat(Stream.of(seat), Stream.of(moreSeats)).toList();
    test(folder, seats, List.of(), new RegressionRule(true, false, false, false), List.of());
  }

  /**
   * As {@code terrarium test FOLDER -p PLAYERS}.
   *
   * @throws AssertionError if any match goes differently, or a seat has no player
   */
  public static void assertUnchanged(Path folder, String... players) {
    test(folder, List.of(), List.of(players), UNCHANGED, List.of());
  }

  /** The same, with {@code --check CHECKS}. */
  public static void assertUnchanged(Path folder, Path checks, String... players) {
    test(folder, List.of(), List.of(players), UNCHANGED, List.of(checks));
  }

  private static void test(
      Path folder,
      List<String> seats,
      List<String> players,
      RegressionRule rule,
      List<Path> checkPaths) {
    Games games = Games.installed();
    try (Checks checks = checksIn(checkPaths, games)) {
      Regression regression =
          new Regression(
              games,
              new SeatAssignment(games, new Host(games), seats, players),
              rule,
              checks,
              ReplayFolder.USUAL);
      requireNone(
          regression.run(regression.prepare(folder), tested -> {}).stream()
              .filter(tested -> tested.result() == Regression.Result.FAILED)
              .flatMap(tested -> tested.lines().stream()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Checks checksIn(List<Path> paths, Games games) throws IOException {
    try {
      Checks checks = new Checks(paths, games);
      checks.warningsForOneMatch().forEach(System.err::println);
      return checks;
    } catch (NoClassDefFoundError e) {
      throw new InputException(
          "checks need DuckDB; add org.duckdb:duckdb_jdbc to the tests' dependencies, as in the pom.xml that 'terrarium new-player' writes",
          e);
    }
  }

  private static void requireNone(Stream<String> complaints) {
    String text = complaints.collect(joining("\n"));
    if (!text.isEmpty()) {
      throw new AssertionError(text);
    }
  }
}
