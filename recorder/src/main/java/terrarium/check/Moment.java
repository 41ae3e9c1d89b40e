package terrarium.check;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import terrarium.export.DecisionText;
import terrarium.game.Game;
import terrarium.game.Games;
import terrarium.game.Setup;
import terrarium.host.Host;
import terrarium.host.PlayerSpec;
import terrarium.match.Controller;
import terrarium.match.Entrant;
import terrarium.match.Fault;
import terrarium.player.Player;
import terrarium.player.Seat;
import terrarium.replay.Replay;
import terrarium.rerun.Decision;
import terrarium.rerun.Decisions;
import terrarium.rerun.Rerun;
import terrarium.world.Internal;
import terrarium.world.Supported;

/** One decision of a recorded match, which a player can be asked to make again. */
@Supported
public final class Moment {
  private final Path file;
  private final Games games;
  private final List<Decision> atThatTick;
  private final Decision decision;

  private Moment(Path file, Games games, List<Decision> atThatTick, Decision decision) {
    this.file = file;
    this.games = games;
    this.atThatTick = atThatTick;
    this.decision = decision;
  }

  @Internal
  public static Moment of(Path file, int tick, int seat, Games games) {
    try (Replay replay = Replay.open(file)) {
      List<Decision> made =
          new Decisions(replay, games)
              .at(tick, DecisionText.seatCalled(Integer.toString(seat), replay));
      return new Moment(file, games, made, made.get(0));
    }
  }

  /**
   * Where a seat decides for several actors in a tick, the decision for this one, not the first.
   */
  public Moment forActor(int actor) {
    return new Moment(file, games, atThatTick, Decision.forActor(actor, atThatTick));
  }

  /** What the seat was shown, such as a {@code LunchView}. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <V> V view() {
    return (V) decision.view();
  }

  /** What it answered, as the rules rounded it; null if it gave no answer. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <A> @Nullable A action() {
    return (A) decision.action();
  }

  /**
   * Starts a player with the seat's settings and random stream, shows it every earlier view, and
   * returns its answer to this one. Its class is called as it is, on this thread and with no time
   * limit, so a debugger works and neither statics nor {@code Math.random} are tamed.
   *
   * @throws AssertionError if it fails to start, or throws at this moment
   */
  @SuppressWarnings("unchecked")
  public <V, A> @Nullable A ask(Supplier<? extends Player<V, A>> player) {
    return (A) answerOf(game -> OwnClass.entrant(player));
  }

  /** The same for any player, written as after {@code -p}, and run as in a match. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <A> @Nullable A ask(String player) {
    return (A) answerOf(game -> new Host(games).resolve(game, PlayerSpec.parse(player)));
  }

  @Internal
  public @Nullable Object answerOf(Function<Game<?, ?>, Entrant> finder) {
    try (Replay replay = Replay.open(file)) {
      Game<?, ?> game = Rerun.gameOf(replay, games);
      return answerOf(game, finder.apply(game), replay);
    }
  }

  @SuppressWarnings("unchecked")
  private <V, A> @Nullable Object answerOf(Game<V, A> game, Entrant entrant, Replay replay) {
    Setup setup = Rerun.setupOf(replay, game);
    int number = decision.seat();
    Seat seat =
        new Seat(
            number,
            setup.seedOfSeat(number),
            note -> {},
            replay.header().seats().get(number).settings());
    try (Controller<V, A> player = requireNonNull(entrant.launcher()).launch(game, setup, seat)) {
      player.start();
      AtomicBoolean reached = new AtomicBoolean();
      new Decisions(replay, games)
          .read(
              List.of(number),
              decision.tick(),
              earlier -> {
                if (earlier.tick() == decision.tick() && earlier.actor() == decision.actor()) {
                  reached.set(true);
                } else if (!reached.get()) {
                  watch(player, (V) earlier.view(), earlier.tick());
                  seat.takeOffer();
                }
              });
      player.announce(view());
      A action = player.decide(view());
      return action == null ? seat.takeOffer() : action;
    } catch (Fault fault) {
      throw failure(decision.tick(), fault);
    }
  }

  /** As in a match, an exception loses one decision and no more. */
  private static <V> void watch(Controller<V, ?> player, V view, int tick) {
    try {
      player.announce(view);
      player.decide(view);
    } catch (Fault fault) {
      if (fault.faultCause().isFatal()) {
        throw failure(tick, fault);
      }
    }
  }

  private static AssertionError failure(int tick, Fault fault) {
    return new AssertionError(
        "The player had a fault by tick " + tick + ": " + fault.getMessage(), fault);
  }
}
