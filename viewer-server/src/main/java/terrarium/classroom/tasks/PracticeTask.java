package terrarium.classroom.tasks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import terrarium.export.Privacy;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.HostOptions;
import terrarium.host.PlayerSpec;
import terrarium.host.pool.Request;
import terrarium.host.pool.Worker;
import terrarium.host.pool.WorkerLostException;
import terrarium.match.Match;
import terrarium.play.MatchOrder;
import terrarium.play.MatchTask;
import terrarium.play.PooledMatches;
import terrarium.replay.Header;
import terrarium.replay.LiveRecording;
import terrarium.replay.NoteSource;

/**
 * Plays a match into a file that can be watched meanwhile. What is private to other groups is never
 * written.
 */
public record PracticeTask(Setup setup, List<Player> players, HostOptions hosting, String file)
    implements Request<Boolean> {
  /**
   * A listed player, with an absolute path.
   *
   * @param isOwn whether it is of the group that asked, or a built-in
   */
  public record Player(PlayerSpec spec, String label, boolean isOwn) {}

  @Override
  public Class<Boolean> answerType() {
    return Boolean.class;
  }

  @Override
  public Boolean run(Worker worker) throws IOException, InterruptedException, WorkerLostException {
    Game<?, ?> game = worker.games().named(setup.game());
    Host host = new Host(worker.workers(), Path.of(""), hosting, warning -> {});
    players.forEach(player -> requireLoads(player, game, host));
    PooledMatches matches =
        PooledMatches.of(host, game, players.stream().map(Player::spec).toList());
    try {
      return matches.play(
          MatchOrder.ofAll(setup, matches.roster()),
          new Recording(players),
          () -> ReplayLimit.on(Files.newOutputStream(Path.of(file))));
    } catch (WorkerLostException e) {
      throw new WorkerLostException("its match was lost, as when memory runs out");
    }
  }

  /** The cause is left out, since it may quote another group's source. */
  private static void requireLoads(Player player, Game<?, ?> game, Host host) {
    try {
      host.resolve(game, player.spec());
    } catch (InputException e) {
      throw new InputException(
          "the player of "
              + player.spec().name()
              + " no longer loads; its group should hand it in again",
          e);
    }
  }

  private record Recording(List<Player> players) implements MatchTask<Boolean> {
    @Override
    public Class<Boolean> answerType() {
      return Boolean.class;
    }

    @Override
    public Boolean run(Match match, Games games, OutputStream out) throws IOException {
      Header whole = Header.of(match);
      Map<String, Player> byName = new HashMap<>();
      IntStream.range(0, whole.seats().size())
          .forEach(
              seat ->
                  byName.put(whole.seats().get(seat).name(), players.get(seat % players.size())));
      Privacy privacy =
          Privacy.keeping(
              byName.keySet().stream()
                  .filter(name -> requireNonNull(byName.get(name)).isOwn())
                  .toList());
      Header header =
          privacy
              .headerOf(whole, games)
              .withPlayersCalled(name -> requireNonNull(byName.get(name)).label());
      LiveRecording.record(match, header, privacy.notesOf(whole, NoteSource.of(match)), out);
      return true;
    }
  }
}
