package terrarium.check;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.player.Player;
import terrarium.replay.Outcome;
import terrarium.replay.ReplayWriter;
import terrarium.rerun.Regression;
import terrarium.rerun.SeatAssignment;
import terrarium.world.Supported;

/** Matches and regression tests as single calls, for a player's own unit tests. */
@Supported
public final class Trials {
  private Trials() {}

  /**
   * Plays a match with this player in every seat. Its class is called as it is, with no time limit,
   * so a debugger works and {@code Math.random} is not tamed.
   *
   * @param parameters by long option name, such as {@code time}
   * @throws AssertionError if the match breaks an invariant
   */
  public static Outcome play(
      String gameName,
      Map<String, String> parameters,
      long seed,
      Supplier<? extends Player<?, ?>> player) {
    Game<?, ?> game = Games.installed().named(gameName);
    try (Match match =
        Match.start(game, Setup.of(game, parameters, seed, 1), List.of(Entrant.of("me", player)))) {
      Outcome outcome = ReplayWriter.record(match, OutputStream.nullOutputStream());
      if (outcome.violation() != null) {
        throw new AssertionError(outcome.violation());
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
   * @throws AssertionError if a replaced seat scores worse, or has a new fault, in any replay
   */
  public static void assertNoWorse(Path folder, String... seats) {
    check(folder, List.of(seats), List.of(), true, false);
  }

  /**
   * As {@code terrarium test FOLDER --seat SEAT=PLAYER --no-worse --strict}.
   *
   * @throws AssertionError as {@link #assertNoWorse} does, and if a seat of a replay could only
   *     repeat its recorded actions
   */
  public static void assertNoWorseStrictly(Path folder, String... seats) {
    check(folder, List.of(seats), List.of(), true, true);
  }

  /**
   * As {@code terrarium test FOLDER -p PLAYERS}.
   *
   * @throws AssertionError if any match goes differently
   */
  public static void assertUnchanged(Path folder, String... players) {
    check(folder, List.of(), List.of(players), false, false);
  }

  private static void check(
      Path folder, List<String> seats, List<String> players, boolean onlyIfWorse, boolean strict) {
    Games games = Games.installed();
    try {
      Regression regression =
          new Regression(
              games,
              new SeatAssignment(games, new Host(games), seats, players),
              onlyIfWorse,
              false,
              strict);
      String failures =
          regression.run(regression.prepare(folder), tested -> {}).stream()
              .filter(tested -> tested.result() == Regression.Result.FAILED)
              .map(tested -> tested.file() + ": " + tested.detail())
              .collect(joining("\n"));
      if (!failures.isEmpty()) {
        throw new AssertionError(failures);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
