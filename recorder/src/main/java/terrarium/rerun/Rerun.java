package terrarium.rerun;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Settings;
import terrarium.game.Setup;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.RecordedDecisions;
import terrarium.replay.Playback;
import terrarium.replay.Replay;
import terrarium.world.World;

/** Plays a replay's match again from its recorded actions. */
public final class Rerun {
  private Rerun() {}

  /**
   * Reads a replay's ticks. A thin file is expanded by its game, which must be among those given.
   */
  public static Playback playback(Replay replay, Games games) {
    return replay.header().thin()
        ? new ThinPlayback(replay, gameOf(replay, games), Rerun::wholeScript)
        : replay.stored();
  }

  /** Why the replay's match cannot be played again with these games; empty if it can. */
  public static Optional<String> obstacle(Replay replay, Games games) {
    if (replay.header().hiddenCode().isPresent()) {
      return replay.header().hiddenCode();
    }
    Setup setup = replay.header().setup();
    Game<?, ?> game = games.find(setup.game()).orElse(null);
    if (game == null) {
      return Optional.of(
          "the game " + setup.game() + " is not installed; add its jar with --game-path");
    }
    if (!game.canRun(setup.rulesVersion())) {
      return Optional.of(
          "it was recorded under version "
              + setup.rulesVersion()
              + " of the "
              + game.name()
              + " rules, and this Terrarium has version "
              + game.rulesVersion());
    }
    return Optional.empty();
  }

  /** The game that can play the replay's match again. */
  public static Game<?, ?> gameOf(Replay replay, Games games) {
    Optional<String> obstacle = obstacle(replay, games);
    if (obstacle.isPresent()) {
      String lead =
          replay.header().hiddenCode().isPresent()
              ? ""
              : "its match must be played again, and cannot be: ";
      throw new InputException(replay.path() + ": " + lead + obstacle.get());
    }
    return games.named(replay.header().setup().game());
  }

  /** The replay's setup, once its game has checked it as it would check a user's. */
  public static Setup setupOf(Replay replay, Game<?, ?> game) {
    Setup stored = replay.header().setup();
    try {
      Settings settings = HeaderCheck.settings(stored.settings(), game);
      Setup setup =
          new Setup(
              game.name(),
              stored.rulesVersion(),
              settings,
              stored.seed(),
              game.seats(settings, stored.seats()),
              stored.secretSeed());
      if (setup.seats() != stored.seats()
          || !game.schema(setup).recordsSameAs(replay.header().schema())) {
        throw new InputException("its seats or schema are not those of its game");
      }
      return setup;
    } catch (InputException e) {
      throw new InputException(replay.path() + ": not a valid replay: " + e.getMessage(), e);
    }
  }

  /** A match at tick 0 in which no player code runs. */
  public static Match withoutPlayers(
      Replay replay, Game<?, ?> game, Setup setup, Playback recording) {
    return withoutPlayers(replay, game, setup, wholeScript(recording));
  }

  static Match withoutPlayers(
      Replay replay, Game<?, ?> game, Setup setup, RecordedDecisions script) {
    List<Entrant> nobody =
        replay.header().seats().stream()
            .map(seat -> Entrant.repeating(seat.name(), seat.player()))
            .toList();
    return Match.following(script, game, setup, nobody);
  }

  static RecordedDecisions wholeScript(Playback recording) {
    return script(recording, Integer.MAX_VALUE, Set.of());
  }

  /** A script that moves a playback forward as a match asks for ticks. */
  public static RecordedDecisions script(
      Playback recording, int lastSharedTick, Set<Integer> replacedSeats) {
    return new RecordedDecisions() {
      @Override
      public boolean replaces(int seat) {
        return replacedSeats.contains(seat);
      }

      @Override
      public int lastSharedTick() {
        return lastSharedTick;
      }

      @Override
      public @Nullable World at(int tick) {
        World world = recording.world();
        boolean more = true;
        while (more && world.tick() < tick) {
          more = recording.next();
        }
        return world.tick() == tick ? world : null;
      }
    };
  }

  /** Plays a tick from recorded actions, which a forger may have made into nonsense. */
  public static void advance(Replay replay, Match match) {
    try {
      match.advance();
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      throw new DivergenceException(
          replay, match.world().tick(), "it holds an action that no player could make");
    }
  }
}
