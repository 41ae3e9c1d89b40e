package terrarium.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.files.ScratchFolder;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.player.Player;
import terrarium.replay.Header;
import terrarium.replay.NoteSource;
import terrarium.world.World;

/** Matches for the tests and properties of a game's own rules. */
public final class TestMatches {
  private TestMatches() {}

  /**
   * Plays a match with this player in every seat, and shows the world to a check after each tick.
   *
   * @param parameters by long option name, such as {@code time}
   * @throws AssertionError if the check or an invariant fails, the rules throw, or the player has a
   *     fault. It names the seed and a replay, which is saved in {@code target/failures}
   */
  public static void play(
      String gameName,
      Map<String, String> parameters,
      long seed,
      Supplier<? extends Player<?, ?>> player,
      Consumer<World> afterEachTick) {
    Game<?, ?> game = Games.installed().named(gameName);
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Match match =
          Match.start(
              game, Setup.of(game, parameters, seed, 1), List.of(Entrant.of("test", player)));
      RecordedMatch.of(
              match,
              Header.of(match),
              NoteSource.of(match),
              scratch.path().resolve("match"),
              afterEachTick)
          .requireNoFault();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
