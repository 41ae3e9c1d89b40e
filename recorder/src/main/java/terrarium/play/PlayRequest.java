package terrarium.play;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terrarium.game.Game;
import terrarium.game.InputException;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.java.LoaderPool;
import terrarium.host.pool.Request;
import terrarium.host.pool.Worker;
import terrarium.host.pool.WorkerLostException;
import terrarium.match.Entrant;
import terrarium.match.Match;

/**
 * Has a worker play one match.
 *
 * @param rosterId a worker keeps its players warm for as long as this stays the same
 * @param roster without its players, of which the seats hold those that the worker finds by itself
 */
record PlayRequest<R>(
    String rosterId, Roster roster, Setup setup, List<Seating> seats, MatchTask<R> task)
    implements Request<R> {
  /** How the worker comes by a seat's player. */
  sealed interface Seating {}

  /** It finds the player, as a command would. A confined worker can find only built-in ones. */
  record Found(Roster.Entry entry, Map<String, String> settings) implements Seating {}

  /**
   * It asks the pool's side, by the player's index in the roster.
   *
   * @param isPlain whether it asks for the player's code, or else for each decision
   */
  record Asked(
      int player,
      boolean isPlain,
      boolean mayRemember,
      String name,
      String label,
      Map<String, String> settings)
      implements Seating {}

  private record Players(Host host, Map<Integer, Entrant.Launcher> plain) {}

  @Override
  public Class<R> answerType() {
    return task.answerType();
  }

  @Override
  public R run(Worker worker) throws IOException, WorkerLostException {
    Players players =
        worker.kept(
            List.of(rosterId, roster),
            Players.class,
            () -> new Players(roster.hostIn(worker.workers()), new HashMap<>()));
    Game<?, ?> game = worker.games().named(roster.game());
    List<Entrant> entrants =
        seats.stream().map(seat -> entrantOf(seat, game, players, worker)).toList();
    Match match = Match.start(game, setup, entrants);
    try (match;
        OutputStream out = worker.output()) {
      return task.run(match, worker.games(), out);
    } catch (InputException e) {
      throw new WorkerLostException(String.valueOf(e.getMessage()));
    }
  }

  private Entrant entrantOf(Seating seat, Game<?, ?> game, Players players, Worker worker) {
    if (seat instanceof Found found) {
      return roster.resolve(found.entry(), players.host()).withSettings(found.settings());
    }
    Asked asked = (Asked) seat;
    Entrant.Launcher launcher =
        asked.isPlain()
            ? players
                .plain()
                .computeIfAbsent(
                    asked.player(),
                    player ->
                        new LoaderPool(
                            worker
                                .ask(new SeatRelay.CodeWanted(player), SeatRelay.Code.class)
                                .code(),
                            worker.games().adapters(game),
                            roster.options().time()))
            : new RelayedLauncher(worker, asked.player(), asked.mayRemember());
    return new Entrant(
        asked.name(), asked.label(), Entrant.Origin.SUPPLIED, launcher, asked.settings());
  }
}
