package terrarium.classroom.tasks;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.match.Entrant;
import terrarium.match.Match;
import terrarium.match.Notebook;
import terrarium.replay.Header;
import terrarium.replay.LiveRecording;
import terrarium.replay.NoteSource;

/**
 * Plays a match into a file that can be watched meanwhile. What is private to other groups is never
 * written.
 */
public record PracticeTask(Setup setup, List<Player> players, HostOptions hosting, String file)
    implements Task<Boolean> {
  /**
   * A listed player, with an absolute path.
   *
   * @param isOwn whether it is of the group that asked, or a built-in
   */
  public record Player(PlayerSpec spec, String label, boolean isOwn) {}

  @Override
  public Class<Boolean> resultType() {
    return Boolean.class;
  }

  @Override
  public Boolean run(Games games, Consumer<String> progress) throws IOException {
    Game<?, ?> game = games.named(setup.game());
    Host host = new Host(games, Path.of(""), hosting, warning -> {});
    List<Entrant> entrants = players.stream().map(player -> entrantOf(player, game, host)).toList();
    Disclosure disclosure =
        new Disclosure(seat -> inSeat(seat).isOwn(), seat -> inSeat(seat).label());
    try (Match match = Match.start(game, setup, entrants);
        OutputStream out =
            ReplayLimit.on(new BufferedOutputStream(Files.newOutputStream(Path.of(file))))) {
      NoteSource all = NoteSource.of(match);
      NoteSource own =
          (seat, tick) -> {
            List<Notebook.Entry> notes = all.take(seat, tick);
            return inSeat(seat).isOwn() ? notes : List.of();
          };
      LiveRecording.record(match, disclosure.of(Header.of(match), games), own, out);
    }
    return true;
  }

  private Player inSeat(int seat) {
    return players.get(seat % players.size());
  }

  /** The cause is left out, since it may quote another group's source. */
  private static Entrant entrantOf(Player player, Game<?, ?> game, Host host) {
    try {
      return host.resolve(game, player.spec());
    } catch (InputException e) {
      throw new InputException(
          "the player of "
              + player.spec().name()
              + " no longer loads; its group should hand it in again",
          e);
    }
  }
}
